// Loaded before an engine, this adds `fixed` to its hello.
const { stringify } = JSON;
const fixed = ["scores", "passes", "dealer", "stake"];

JSON.stringify = (message) => stringify(message?.protocol ? { ...message, fixed } : message);
