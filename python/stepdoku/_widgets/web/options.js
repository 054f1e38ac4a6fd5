// The editor's options: how to guess, and a switch for each technique, by family.
import { box, button, checkbox, fillMenu, labelled, make, menu } from "./dom.js";

export class Options {
  #switches = new Map();
  #families = [];
  #tally = make("span", { className: "tally" });
  #send;

  constructor(families, send) {
    this.#send = send;
    const setter = (name) => (value) => send("set", { name, value });
    this.guess = checkbox(setter("guess"));
    this.verify = checkbox(setter("verify"));
    this.order = menu("Guess order", setter("order"));
    fillMenu(this.order, ["ascending", "descending", "random"]);
    this.limit = make("input", { type: "number", min: 0, placeholder: "none" });
    this.limit.onchange = () =>
      this.limit.reportValidity() &&
      setter("max_guesses")(this.limit.value === "" ? null : this.limit.valueAsNumber);

    const groups = Object.entries(families).map(([name, rows]) => this.#family(name, rows));
    const all = (text, on) =>
      button(text, () => this.#switch([...this.#switches.keys()], on), { className: "small" });
    this.element = make(
      "details",
      { className: "options" },
      make("summary", {}, "Options", this.#tally),
      box(
        "bar",
        labelled(this.guess, "Guess when stuck"),
        labelled("Guess order", this.order),
        labelled("Guess limit", this.limit),
        labelled(this.verify, "Verify that there is one solution"),
      ),
      box("bar", box("title", "Techniques"), all("All", true), all("None", false)),
      box("families", ...groups),
    );
  }

  showTechniques(ids) {
    for (const [id, input] of this.#switches) {
      input.checked = ids.includes(id);
    }
    for (const { input, members, tally } of this.#families) {
      const count = members.filter((id) => ids.includes(id)).length;
      input.checked = count === members.length;
      input.indeterminate = count > 0 && !input.checked;
      tally.textContent = `${count} of ${members.length}`;
    }
    this.#tally.textContent = `${ids.length} of ${this.#switches.size} techniques`;
  }

  #switch(ids, on) {
    this.#send("switch", { ids, on });
  }

  #family(name, rows) {
    const members = rows.map((row) => row.id);
    const input = checkbox((on) => this.#switch(members, on));
    input.ariaLabel = name;
    const tally = make("span", { className: "tally" });
    this.#families.push({ input, members, tally });
    const lines = rows.map(({ id, name, description }) => {
      const own = checkbox((on) => this.#switch([id], on));
      this.#switches.set(id, own);
      return make("label", { title: description }, own, name);
    });
    return box("family", input, make("details", {}, make("summary", {}, name, tally), ...lines));
  }
}
