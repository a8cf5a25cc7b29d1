// The same engine, as only its three functions.
const { CROW_POINTS, OPTIONS, followerDuties, highest, leaderDuties, sift } = require('./game.js');

const answers = {
  hello: () => ({ protocol: 1, name: 'example', functions: ['legal', 'winner', 'score'], options: OPTIONS }),
  legal: ({ trump, trick, hand, trick_number, options }) => {
    if (!trick.length) return { legal: sift(hand, leaderDuties(trump, trick_number === 1, options)).legal };
    return { legal: sift(hand, followerDuties(hand, trick, trump, options)).legal };
  },
  winner: ({ trump, trick }) => ({ winner: trick.indexOf(highest(trick, trump) ?? highest(trick, trick[0].at(-1))) }),
  score: ({ scores, tricks }) => ({
    scores: scores.map((score, seat) => (tricks[seat] === 0 ? score + CROW_POINTS : score - (tricks[seat] ?? 0))),
  }),
};

require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const request = JSON.parse(line);
  console.log(JSON.stringify({ id: request.id, ...answers[request.cmd](request) }));
});
