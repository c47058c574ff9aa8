// Journals and macros (SOURCES.md, 15).
import { Document } from "./document.js";

export class JournalEntry extends Document {
  static documentName = "JournalEntry";
  static defaults = { ownership: { default: 0 } };
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";
  static defaults = { type: "text", text: { content: "" } };
}

const AsyncFunction = (async () => {}).constructor;

export class Macro extends Document {
  static documentName = "Macro";
  static defaults = { type: "chat", command: "", img: "", ownership: { default: 0 } };

  execute() {
    if (this.type !== "script") throw new Error("The sandbox does not model chat macros");
    return new AsyncFunction(this.command)();
  }
}
