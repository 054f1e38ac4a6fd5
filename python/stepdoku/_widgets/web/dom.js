// Small helpers. Strings given to `make` become text, never markup.

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Puts the numbers in place of {0} and {1}.
export function filledIn(words, ...numbers) {
  return words.replace(/\{([01])\}/g, (_, place) => numbers[place]);
}

export function box(className, ...children) {
  return make("div", { className }, ...children);
}

export function button(text, onclick, properties = {}) {
  return make("button", { type: "button", onclick, ...properties }, text);
}

export function labelled(...children) {
  return make("label", {}, ...children);
}

export function checkbox(onToggle) {
  return make("input", { type: "checkbox", onchange: (event) => onToggle(event.target.checked) });
}

export function menu(ariaLabel, onChoose) {
  return make("select", { ariaLabel, onchange: (event) => onChoose(event.target.value) });
}

export function fillMenu(select, choices, chosen) {
  select.replaceChildren(...choices.map((choice) => new Option(choice)));
  select.value = chosen;
}

// Buttons of which one is pressed. `labels` maps each value to its text.
export class Choice {
  #buttons;

  constructor(ariaLabel, labels, onChoose) {
    this.#buttons = Object.entries(labels).map(([value, text]) =>
      button(text, () => onChoose(value), { value }),
    );
    this.element = make("div", { className: "choice", role: "group", ariaLabel }, ...this.#buttons);
  }

  rename(value, text) {
    this.#buttons.find((each) => each.value === value).textContent = text;
  }

  set(value) {
    for (const each of this.#buttons) {
      each.ariaPressed = each.value === value;
    }
  }
}

// Shortcuts such as Ctrl+S belong to the notebook. Ctrl+Z, Ctrl+V and the like stay with the
// widget, or they would edit the notebook's cells.
function isForNotebook({ key, ctrlKey, metaKey, altKey }) {
  return (ctrlKey || metaKey) && !altKey && key.length === 1 && !/[acvxyz]/i.test(key);
}

// A shadow root keeps the host's styles out, and ours in.
export function mount(parent, styles, ...content) {
  const host = box("stepdoku");
  // JupyterLab binds the arrows and letters, so its shortcuts are off for all but those above.
  host.dataset.lmSuppressShortcuts = "true";
  host.addEventListener("keydown", (event) => {
    host.toggleAttribute("data-lm-suppress-shortcuts", !isForNotebook(event));
  });
  host.attachShadow({ mode: "open" }).append(make("style", {}, styles), box("card", ...content));
  parent.append(host);
}

// Calls each handler with its trait's value, now and on every change. Returns how to stop.
export function follow(model, handlers) {
  const stops = Object.entries(handlers).map(([name, handler]) => {
    const listener = () => handler(model.get(name));
    model.on(`change:${name}`, listener);
    listener();
    return () => model.off(`change:${name}`, listener);
  });
  return () => {
    for (const stop of stops) {
      stop();
    }
  };
}
