import "./editor.css";

const SCREENFUL = 6000;

/** Stands where an editor will be. */
export const PlainText = ({ text }: { text: string }) => <pre className="editor plain">{text.slice(0, SCREENFUL)}</pre>;
