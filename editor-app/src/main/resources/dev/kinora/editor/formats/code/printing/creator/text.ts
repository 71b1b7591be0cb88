//: showText
function showText(node: Node, text: string): void {
    node.getComponent(Label)!.string = text;
}

//: setText
function setText(text: string): Motion {
    return instant((node) => showText(node, text));
}

//: countedNumber
/** Rounds half away from zero, whatever the locale. */
function countedNumber(value: number, decimals: number, separator: string): string {
    const places = Math.max(0, Math.min(6, Math.trunc(decimals)));
    const units = Math.min(Math.floor(Math.abs(value || 0) * Number(`1e${places}`) + 0.5), 1e15 - 1);
    let digits = String(units);
    while (digits.length <= places) digits = "0" + digits;
    const point = digits.length - places;
    const whole = digits.slice(0, point).split(/(?=(?:\d{3})+$)/).join(separator);
    return (value < 0 && units > 0 ? "-" : "") + whole + (places > 0 ? "." + digits.slice(point) : "");
}

//: countText
function countText(
    duration: number,
    from: number,
    to: number,
    prefix = "",
    suffix = "",
    decimals = 0,
    separator = "",
): Motion {
    return over(duration, (node) => (t) => {
        const value = f32(from) + (f32(to) - f32(from)) * f32(t);
        showText(node, prefix + countedNumber(value, decimals, separator) + suffix);
    });
}
