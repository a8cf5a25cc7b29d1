# The causes of errors, clause by clause. The English is as it is raised, and the first that fits wins.
error.meant: {en: "did you mean {word}?", de: "meintest du {word}?"}
error.choices: {en: "expected one of: {words}", de: "möglich sind: {words}"}
error.lesson: {en: "unknown lesson {word}", de: "unbekannte Lektion {word}"}
error.lesson-number:
  en: a number from 1 to {count} will do
  de: möglich ist eine Zahl von 1 bis {count}
error.rule: {en: "unknown rule {word}", de: "unbekannte Regel {word}"}
error.no-drill:
  en: the rule {rule} has no positions to drill
  de: zur Regel {rule} gibt es keine Aufgaben
error.see: {en: "see {command}", de: "siehe {command}"}
error.case: {en: "unknown case {word}", de: "unbekannter Fall {word}"}
error.option: {en: "unknown option {word}", de: "unbekannte Option {word}"}
error.value: {en: "unknown value of {option}: {word}", de: "unbekannter Wert für {option}: {word}"}
error.setting:
  en: "{word} is not OPTION=VALUE, as in pass=deal"
  de: "{word} hat nicht die Form OPTION=WERT, wie pass=deal"
error.no-match: {en: no match is saved here, de: hier ist keine Partie gespeichert}
error.no-folder:
  en: --data-dir needs the name of a folder
  de: --data-dir braucht den Namen eines Ordners

error.missing: {en: no such file or folder, de: Datei oder Ordner nicht gefunden}
error.no-file: {en: is not a file, de: ist keine Datei}
error.unreadable: {en: "cannot be read: {why}", de: "nicht lesbar ({why})"}
error.unwritable: {en: "cannot be written: {why}", de: "nicht beschreibbar ({why})"}
error.empty: {en: is empty, de: ist leer}
error.no-scenario: {en: holds no scenario, de: enthält kein Szenario}
error.yaml: {en: "not valid YAML: {why}", de: "kein gültiges YAML ({why})"}
error.no-mapping:
  en: the document must be a mapping of keys to values, but is {found}
  de: erwartet sind Schlüssel mit Werten, nicht {found}
error.key: {en: "unknown key {word}", de: "unbekannter Schlüssel {word}"}
error.no-key: {en: "the document lacks the key {word}", de: "der Schlüssel {word} fehlt"}
error.newer:
  en: format {number} is newer than this Hahn reads
  de: Format {number} ist zu neu für diese Version von Hahn
error.upgrade: {en: upgrade it, de: installiere eine neuere}
