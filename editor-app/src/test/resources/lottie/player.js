// Plays Lottie files with Skottie. Each line of input is JSON: { file } loads one, and { frame } asks for its pixels.
// The answer to the first is what the player made of the file, as JSON; to the second, rows of RGBA. Each follows its length.
const fs = require('fs');
const readline = require('readline');

function answer(bytes) {
  const length = Buffer.alloc(4);
  length.writeInt32BE(bytes.length);
  process.stdout.write(length);
  process.stdout.write(bytes);
}

require('canvaskit-wasm/bin/full/canvaskit.js')().then(async (kit) => {
  let animation;
  let surface;
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const { file, frame } = JSON.parse(line);
    if (file) {
      animation?.delete();
      surface?.dispose();
      animation = kit.MakeManagedAnimation(fs.readFileSync(file, 'utf8'), {});
      const [width, height] = animation.size();
      surface = kit.MakeSurface(width, height);
      const facts = { width, height, fps: animation.fps(), seconds: animation.duration(), markers: animation.getMarkers() };
      answer(Buffer.from(JSON.stringify(facts)));
    } else {
      const width = surface.width();
      const height = surface.height();
      const canvas = surface.getCanvas();
      canvas.clear(kit.TRANSPARENT);
      animation.seekFrame(frame);
      animation.render(canvas, kit.LTRBRect(0, 0, width, height));
      const layout = { colorType: kit.ColorType.RGBA_8888, alphaType: kit.AlphaType.Unpremul, colorSpace: kit.ColorSpace.SRGB };
      answer(canvas.readPixels(0, 0, { width, height, ...layout }));
    }
  }
});
