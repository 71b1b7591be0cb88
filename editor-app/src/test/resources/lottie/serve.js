// Answers each line of input, which is JSON, with the length of some bytes and then those bytes.
const readline = require('readline');

module.exports = async function serve(reply) {
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const answer = await reply(JSON.parse(line));
    const bytes = ArrayBuffer.isView(answer)
      ? Buffer.from(answer.buffer, answer.byteOffset, answer.byteLength)
      : Buffer.from(JSON.stringify(answer));
    const length = Buffer.alloc(4);
    length.writeInt32BE(bytes.length);
    process.stdout.write(length);
    process.stdout.write(bytes);
  }
};
