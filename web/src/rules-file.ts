// Reading a rules file that is chosen or dropped.

/** The library's limit. A larger file must not reach the draft, which is stored. */
const MOST_BYTES = 1_000_000;

/** In the editor, anything but a certificate is meant as rules. */
export function isRulesFile({ name }: File, isInEditor: boolean): boolean {
  return isInEditor ? !/\.json$/i.test(name) : /\.rules$/i.test(name);
}

/** Unlike `File.text`, a reader obeys the byte order mark of UTF-16. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`“${file.name}” cannot be read`));
    reader.readAsText(file);
  });
}

export async function readRulesFile([file, other]: File[]): Promise<string> {
  if (!file || other) throw new Error("the editor takes one file at a time");
  if (file.size > MOST_BYTES) throw new Error("a rules file may have at most 1 MB");
  const rules = await textOf(file);
  if (rules.trim() === "") throw new Error(`“${file.name}” is empty`);
  if (rules.includes("\0")) throw new Error(`“${file.name}” is not text, and so no rules file`);
  return rules;
}
