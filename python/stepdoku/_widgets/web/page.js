// The player on a page of its own, which holds every page of the animation.
import { mount } from "./dom.js";
import { Player } from "./player.js";

const { styles, header, pages } = JSON.parse(document.getElementById("animation").textContent);
const player = new Player(header, (index) => {
  player.load(pages.findLast((page) => page.start <= index));
});
mount(document.getElementById("player"), styles, player.element);
player.load(pages[0]);
player.element.focus({ preventScroll: true });
