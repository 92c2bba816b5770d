/** A message from the core, in which backticks mark code. It stays text. */
export function Prose({ text }: { text: string }) {
  return text.split(/`([^`]*)`/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className="prose-code">
        {part}
      </code>
    ),
  );
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
