// Plays Lottie files with Skottie. { file } loads one and is answered with what the player made of it.
// { frame } is answered with rows of RGBA.
const fs = require('fs');
const serve = require('./serve');

require('canvaskit-wasm/bin/full/canvaskit.js')().then((kit) => {
  let animation;
  let surface;

  function load(file) {
    animation?.delete();
    surface?.dispose();
    animation = kit.MakeManagedAnimation(fs.readFileSync(file, 'utf8'), {});
    const [width, height] = animation.size();
    surface = kit.MakeSurface(width, height);
    return { width, height, fps: animation.fps(), seconds: animation.duration(), markers: animation.getMarkers() };
  }

  function show(frame) {
    const width = surface.width();
    const height = surface.height();
    const canvas = surface.getCanvas();
    canvas.clear(kit.TRANSPARENT);
    animation.seekFrame(frame);
    animation.render(canvas, kit.LTRBRect(0, 0, width, height));
    const layout = { colorType: kit.ColorType.RGBA_8888, alphaType: kit.AlphaType.Unpremul, colorSpace: kit.ColorSpace.SRGB };
    return canvas.readPixels(0, 0, { width, height, ...layout });
  }

  return serve(({ file, frame }) => (file ? load(file) : show(frame)));
});
