/** Runs inside /forja, for forja_frames.py. Returns the milliseconds that each sample of each step took. */
export async function measure(runs) {
  const main = document.querySelector("script[type=module]").src;
  const load = (path) => import(new URL(path, main));
  const { loadLexicon } = await load("rules/lexicon.js");
  const { Generator } = await load("rules/dice.js");
  const { deal } = await load("rules/cards.js");
  const { judge, missed } = await load("rules/round.js");
  const { currentRound, phase, pick, play, start } = await load("rules/run.js");

  // A list of its own, so that a word's line is unpacked when it is first checked, as for a player.
  const lexicon = await loadLexicon();
  const samples = { "check a word": [], "deal three cards": [], "list the missed words": [] };
  async function timed(name, step) {
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    const result = step();
    samples[name].push(performance.now() - began);
    return result;
  }

  for (let seed = 0; seed < runs; seed++) {
    let run = start(seed, lexicon);
    while (phase(run) !== "over") {
      const round = currentRound(run);
      if (phase(run) === "pick") {
        await timed("deal three cards", () => deal(round.wheel, round.upgrades, lexicon, new Generator(seed)));
        await timed("list the missed words", () => missed(round, lexicon));
        run = pick(run, 0);
      } else {
        const [{ word }] = missed(round, lexicon);
        await timed("check a word", () => judge(round, word, lexicon));
        run = play(run, word, lexicon);
      }
    }
  }
  return samples;
}
