//: Curve
type Curve = (t: number) => number;

//: cubic
function cubic(a: number, b: number, c: number, d: number, t: number): number {
    const u = 1 - t;
    return u * u * u * a + 3 * t * u * u * b + 3 * t * t * u * c + t * t * t * d;
}

//: exponentialIn
function exponentialIn(t: number): number {
    return t === 0 ? 0 : 2 ** (10 * (t - 1)) - 0.001;
}

//: wobble
/** Creator's own elastic curves have a fixed period. */
function wobble(x: number, period: number, decay: number): number {
    return 2 ** (decay * x) * Math.sin(((x - period / 4) * Math.PI * 2) / period);
}

//: elasticIn
function elasticIn(period: number): Curve {
    return (t) => (t === 0 || t === 1 ? t : -wobble(t - 1, period, 10));
}

//: elasticOut
function elasticOut(period: number): Curve {
    return (t) => (t === 0 || t === 1 ? t : wobble(t, period, -10) + 1);
}

//: elasticInOut
function elasticInOut(period: number): Curve {
    const length = period || 0.45;
    return (t) => {
        if (t === 0 || t === 1) return t;
        return t < 0.5
            ? -wobble(2 * t - 1, length, 10) / 2
            : wobble(2 * t - 1, length, -10) / 2 + 1;
    };
}

//: backCurve
function backCurve(t: number, overshoot: number): number {
    return t * t * (t + overshoot * (t - 1));
}

//: backInBy
function backInBy(overshoot: number): Curve {
    return (t) => backCurve(t, overshoot);
}

//: backOutBy
function backOutBy(overshoot: number): Curve {
    return (t) => 1 - backCurve(1 - t, overshoot);
}

//: backInOutBy
function backInOutBy(overshoot: number): Curve {
    return (t) => {
        if (t < 0.5) return backCurve(2 * t, overshoot * 1.525) / 2;
        return 1 - backCurve(2 - 2 * t, overshoot * 1.525) / 2;
    };
}

//: springStretch
/** The share of its way that a spring has still to go. */
function springStretch(t: number, swings: number, damping: number): number {
    if (t <= 0 || t >= 1) return t <= 0 ? 1 : 0;
    const speed = Math.max(2 * Math.PI * swings, 1e-6);
    return (1 - t) ** damping * (Math.cos(speed * t) + (damping / speed) * Math.sin(speed * t));
}

//: springIn
function springIn(swings: number, damping: number): Curve {
    return (t) => springStretch(1 - t, swings, damping);
}

//: springOut
function springOut(swings: number, damping: number): Curve {
    return (t) => 1 - springStretch(t, swings, damping);
}

//: rateIn
function rateIn(rate: number): Curve {
    return (t) => t ** rate;
}

//: rateOut
function rateOut(rate: number): Curve {
    return (t) => t ** (1 / rate);
}

//: rateInOut
function rateInOut(rate: number): Curve {
    return (t) => (t < 0.5 ? (2 * t) ** rate / 2 : 1 - (2 - 2 * t) ** rate / 2);
}

//: bezier
/** Four heights, not two handles. */
function bezier(a: number, b: number, c: number, d: number): Curve {
    return (t) => cubic(a, b, c, d, t);
}

//: cubicBezier
/** As in CSS, and continued along its tangents beyond its ends. */
function cubicBezier(x1: number, y1: number, x2: number, y2: number): Curve {
    return (t) => {
        if (t <= 0) return t * (x1 > 0 ? y1 / x1 : x2 > 0 ? y2 / x2 : 0);
        if (t >= 1)
            return 1 + (t - 1) * (x2 < 1 ? (1 - y2) / (1 - x2) : x1 < 1 ? (1 - y1) / (1 - x1) : 0);
        let p = 0.5;
        for (let step = 0.25; step > 1e-9; step /= 2)
            p += cubic(0, x1, x2, 1, p) < t ? step : -step;
        return cubic(0, y1, y2, 1, p);
    };
}
