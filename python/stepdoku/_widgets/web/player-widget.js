// The player in a notebook. The kernel answers a new index with the page that holds it.
import { Player } from "./player.js";
import { report, widgetOf } from "./widget.js";

class NotebookPlayer extends Player {
  #model;

  constructor(model) {
    super(model.get("_header"), (index) => report(model, "index", index));
    this.#model = model;
  }

  setDisconnected(isDisconnected) {
    super.setDisconnected(isDisconnected);
    this.show(this.#model.get("index"));
  }

  get notice() {
    return `${this.#model.get("_header").words.disconnected} ${this.disconnectedAdvice}`;
  }

  handlers() {
    return { _page: (page) => this.load(page), index: (index) => this.show(index) };
  }
}

export default widgetOf(NotebookPlayer);
