// site.py writes texts.js: site.yaml of each language.
declare const texts: Record<string, Record<string, string>>;
export default texts;
