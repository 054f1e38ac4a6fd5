// What Solve found: a board for each answer, and a player of the steps.
import { filledBoard } from "./board.js";
import { box, make } from "./dom.js";
import { Player } from "./player.js";
import { report } from "./widget.js";

export class Outcome {
  answers = box("answers");
  explanation = box("explanation");
  player = null;
  #model;
  #boards = [];

  constructor(model) {
    this.#model = model;
  }

  show() {
    const outcome = this.#model.get("_outcome");
    this.player?.pause();
    this.player = null;
    this.#boards = (outcome?.answers ?? []).map(([heading, contents]) => [
      heading,
      filledBoard(outcome.header.board, contents, outcome.overlay),
    ]);
    const figure = ([heading, board]) => box("figure", box("caption", heading), board.element);
    this.answers.replaceChildren(...this.#boards.map(figure));
    this.explanation.replaceChildren();
    if (outcome?.header.last > 0) {
      this.player = new Player(outcome.header, (index) => report(this.#model, "_index", index));
      this.player.load(this.#model.get("_page"));
      this.player.show(this.#model.get("_index"));
      const heading = outcome.isSolved ? "How it was solved" : "How far it got";
      this.explanation.append(make("h3", {}, heading), this.player.element);
    }
  }

  images(styles) {
    return this.#boards.map(([heading, board]) => [heading, board.image(styles)]);
  }
}
