// Plays the frames that animation.py describes. It holds one page of them at a time, and
// tells its host of every move, so that the host can load the page that is needed.
import { Board, keyEntries } from "./board.js";
import { box, button, checkbox, filledIn, labelled, make, menu } from "./dom.js";
import { FrameList, GuessTree } from "./navigation.js";

const SPEEDS = { slow: 3000, steady: 1200, fast: 300, rapid: 40 }; // milliseconds a frame

export class Player {
  #header;
  #onMove;
  #page = { start: 0, frames: [] };
  #index = 0;
  #timer = null;
  #isDisconnected = false;
  #board = new Board();
  #list = new FrameList((index) => this.#seek(index));
  #tree;
  #sentence = make("div", { className: "sentence", role: "status" });
  #key = box("key");
  #counter = box("counter");
  #back;
  #forward;
  #play;
  #speed;
  #slider = make("input", { type: "range", oninput: () => this.#seek(this.#slider.valueAsNumber) });

  constructor(header, onMove) {
    const { words } = header;
    this.#header = header;
    this.#onMove = onMove;
    this.#tree = new GuessTree(header, (index) => this.#seek(index));
    this.#back = button(words.back, () => this.#seek(this.#index - 1), { title: words.back_key });
    this.#forward = button(words.forward, () => this.#seek(this.#index + 1), {
      title: words.forward_key,
    });
    this.#play = button(words.play, () => this.#toggle(), {
      title: words.play_key,
      className: "primary play",
    });
    this.#speed = menu(words.speed, () => this.#timer && this.#schedule());
    this.#speed.append(...Object.keys(SPEEDS).map((speed) => new Option(words[speed], speed)));
    this.#speed.value = header.speed;
    Object.assign(this.#slider, { max: header.last, ariaLabel: words.title });
    this.#board.draw(header.board);
    const marks = checkbox((on) => this.#board.element.classList.toggle("unmarked", !on));
    marks.checked = true;
    const controls = [this.#back, this.#play, this.#forward, this.#slider, this.#counter];
    const aside = box("aside", this.#sentence, this.#list.element, this.#tree.element);
    this.element = make(
      "div",
      { className: "player", tabIndex: 0, role: "group", ariaLabel: words.name },
      box("bar", ...controls, this.#speed, labelled(marks, words.marks)),
      box("panes", this.#board.element, aside),
    );
    this.element.lang = header.language;
    this.element.style.setProperty("--natural", `${this.#board.width}px`);
    this.#board.element.append(this.#key);
    // The lists cannot scroll until they are on the page.
    new ResizeObserver(() => this.show(this.#index)).observe(aside);
    this.element.onkeydown = (event) => this.#press(event);
  }

  load(page) {
    if (page !== this.#page) {
      this.#page = page;
      this.#list.load(page, this.#header);
      this.show(this.#index);
    }
  }

  // A disconnected player can get no other page, so it stays within the one that it has.
  setDisconnected(isDisconnected) {
    this.#isDisconnected = isDisconnected;
    this.show(this.#index);
  }

  // Tells the user of a disconnected player which frames are left.
  get disconnectedAdvice() {
    const { last, words } = this.#header;
    const [first, final] = this.#playableRange();
    if (first === 0 && final === last) {
      return "";
    }
    return first < last
      ? filledIn(words.only_some, first + 1, Math.min(final + 1, last))
      : words.only_end;
  }

  snapshot(styles) {
    const words = [this.#counter.textContent, this.#sentence.textContent];
    return { images: [["", this.#board.image(styles)]], words };
  }

  show(wanted) {
    const { last, key, words } = this.#header;
    const [first, final] = this.#playableRange();
    const index = Math.max(first, Math.min(wanted, final));
    this.#index = index;
    this.#slider.value = index;
    this.#counter.textContent = index < last ? filledIn(words.counter, index + 1) : words.at_end;
    // These use aria-disabled, since a disabled button would lose the keyboard's focus.
    this.#back.ariaDisabled = index === first;
    this.#forward.ariaDisabled = index === final;
    const frame = this.#page.frames[index - this.#page.start];
    this.element.ariaBusy = !frame;
    if (frame) {
      this.#board.fill(this.#contents());
      this.#board.overlay(frame.overlay);
      this.#sentence.textContent = frame.text;
      this.#sentence.scrollTop = 0;
      this.#key.replaceChildren(...keyEntries(key, frame.overlay));
      this.#list.mark(index);
      this.#tree.mark(index);
    }
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.#play.textContent = this.#header.words.play;
  }

  #playableRange() {
    const { start, frames } = this.#page;
    return this.#isDisconnected ? [start, start + frames.length - 1] : [0, this.#header.last];
  }

  #contents() {
    const contents = [];
    for (const frame of this.#page.frames.slice(0, this.#index - this.#page.start + 1)) {
      for (const [cell, ...content] of frame.changes) {
        contents[cell] = content;
      }
    }
    return contents;
  }

  #move(index) {
    this.show(index);
    this.#onMove(this.#index);
  }

  #seek(index) {
    this.pause();
    this.#move(index);
  }

  #toggle() {
    if (this.#timer) {
      this.pause();
      return;
    }
    this.#play.textContent = this.#header.words.pause;
    this.#move(this.#index === this.#playableRange()[1] ? 0 : this.#index + 1);
    this.#schedule();
  }

  #schedule() {
    clearTimeout(this.#timer);
    if (this.#index === this.#playableRange()[1]) {
      this.pause();
      return;
    }
    this.#timer = setTimeout(() => {
      if (this.element.ariaBusy !== "true") {
        this.#move(this.#index + 1);
      }
      this.#schedule();
    }, SPEEDS[this.#speed.value]);
  }

  #press(event) {
    const targets = {
      ArrowLeft: this.#index - 1,
      ArrowUp: this.#index - 1,
      ArrowRight: this.#index + 1,
      ArrowDown: this.#index + 1,
      PageUp: this.#index - 10,
      PageDown: this.#index + 10,
      Home: 0,
      End: this.#header.last,
    };
    if (event.altKey || event.ctrlKey || event.metaKey || event.target === this.#speed) {
      return;
    }
    if (event.key in targets) {
      this.#seek(targets[event.key]);
    } else if (event.key === " " && !event.target.matches(".bar button, [type=checkbox]")) {
      this.#toggle();
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}
