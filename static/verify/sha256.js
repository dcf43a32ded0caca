/** SHA-256 (FIPS 180-4) and HMAC (RFC 2104), written out because plain http has no `crypto.subtle`. */

const BLOCK_BYTES = 64;
const LENGTH_BYTES = 8;
const ROUNDS = 64;

// The standard's constants are the first 32 bits after the point of roots of the first primes.
const PRIMES = firstPrimes(ROUNDS);
const INITIAL_STATE = PRIMES.slice(0, 8).map((prime) => fractionOfRoot(prime, 2n));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionOfRoot(prime, 3n));

/** @param {Uint8Array} message */
export function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 1 + LENGTH_BYTES) / BLOCK_BYTES) * BLOCK_BYTES);
  padded.set(message);
  padded[message.length] = 0x80;
  new DataView(padded.buffer).setBigUint64(padded.length - LENGTH_BYTES, BigInt(8 * message.length));

  let state = INITIAL_STATE;
  for (let offset = 0; offset < padded.length; offset += BLOCK_BYTES) {
    state = compress(state, new DataView(padded.buffer, offset, BLOCK_BYTES));
  }
  const digest = new DataView(new ArrayBuffer(4 * state.length));
  state.forEach((word, index) => digest.setUint32(4 * index, word));
  return new Uint8Array(digest.buffer);
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} message
 */
export function hmacSha256(key, message) {
  const block = new Uint8Array(BLOCK_BYTES);
  block.set(key.length > BLOCK_BYTES ? sha256(key) : key);
  /** @type {(pad: number, bytes: Uint8Array) => Uint8Array} */
  const keyed = (pad, bytes) => sha256(Uint8Array.from([...block.map((byte) => byte ^ pad), ...bytes]));
  return keyed(0x5c, keyed(0x36, message));
}

/**
 * @param {number[]} state
 * @param {DataView} block
 */
function compress(state, block) {
  const schedule = Array.from({ length: BLOCK_BYTES / 4 }, (_, index) => block.getInt32(4 * index));
  for (let round = schedule.length; round < ROUNDS; round++) {
    const [far, near] = [schedule[round - 15], schedule[round - 2]];
    const sigma0 = rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3);
    const sigma1 = rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10);
    schedule.push((schedule[round - 16] + sigma0 + schedule[round - 7] + sigma1) | 0);
  }

  let [a, b, c, d, e, f, g, h] = state;
  for (let round = 0; round < ROUNDS; round++) {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const first =
      h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + ROUND_CONSTANTS[round] + schedule[round];
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  return [a, b, c, d, e, f, g, h].map((word, index) => (state[index] + word) | 0);
}

/**
 * @param {number} word
 * @param {number} bits to the right
 */
function rotate(word, bits) {
  return (word >>> bits) | (word << (32 - bits));
}

/** @param {number} count */
function firstPrimes(count) {
  /** @type {number[]} */
  const primes = [];
  for (let candidate = 2; primes.length < count; candidate++) {
    if (primes.every((prime) => candidate % prime !== 0)) primes.push(candidate);
  }
  return primes;
}

/**
 * Found bit by bit in whole numbers, since browsers need not agree on the last digits of `Math.cbrt`.
 * @param {number} number whose root is under 256
 * @param {bigint} degree
 */
function fractionOfRoot(number, degree) {
  const scaled = BigInt(number) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 39n; bit > 0n; bit >>= 1n) {
    if ((root | bit) ** degree <= scaled) root |= bit;
  }
  return Number(BigInt.asUintN(32, root));
}
