// Plays Lottie files with the canvas renderer of lottie-web, and answers as skottie.js does.
const fs = require('fs');
const { createCanvas, Image } = require('@napi-rs/canvas');
const serve = require('./serve');

function createImage() {
  const image = new Image();
  image.addEventListener = (event, listener) => { image['on' + event] = listener; };
  return image;
}

// As much of a browser as the renderer needs.
globalThis.window = { requestAnimationFrame() {} };
globalThis.navigator ??= { userAgent: '' };
globalThis.document = {
  readyState: 'complete',
  createElement: (tag) => (tag === 'img' ? createImage() : tag === 'canvas' ? createCanvas(1, 1) : {}),
  getElementsByTagName: () => [],
  getElementsByClassName: () => [],
};
const lottie = require('lottie-web/build/player/lottie_canvas.js');

let animation;
let context;

async function load(file) {
  const animationData = JSON.parse(fs.readFileSync(file, 'utf8'));
  const { w: width, h: height } = animationData;
  animation?.destroy();
  context = createCanvas(width, height).getContext('2d');
  // The player catches its own errors and draws on, so they must end the run here.
  const fail = (error) => { console.error(error.nativeError); process.exit(1); };
  animation = lottie.loadAnimation({ renderer: 'canvas', autoplay: false, animationData, rendererSettings: { context, clearCanvas: true } });
  animation.addEventListener('error', fail);
  while (!animation.isLoaded) await new Promise((resume) => setTimeout(resume, 1));
  const markers = animation.markers.map(({ time, payload }) => ({ name: payload.name, frame: time }));
  return { width, height, fps: animation.frameRate, seconds: animation.getDuration(), markers };
}

function show(frame) {
  animation.goToAndStop(frame, true);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;
}

serve(({ file, frame }) => (file ? load(file) : show(frame)));
