//: scaled
// value * times + plus + origin, rounded at each step to 32 bits as in the preview.
function scaled(value, times, plus, origin) {
    var floats = new Float32Array([value, times, plus || 0, origin || 0]);
    floats[0] *= floats[1];
    floats[0] += floats[2];
    floats[0] += floats[3];
    return floats[0];
}
