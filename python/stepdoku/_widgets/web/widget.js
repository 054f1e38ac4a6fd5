// What both widgets do in a notebook: follow their traits, notice that the kernel has gone, and
// go into the saved file. A view has `element`, `handlers`, `pause`, `setDisconnected`,
// `notice` and `snapshot`.
import { follow, make, mount } from "./dom.js";
import { keepInNotebook } from "./saving.js";

// Sets a trait. It is saved with the notebook even if no kernel is there to be told.
export function report(model, name, value) {
  model.set(name, value);
  model.save_changes();
}

// anywidget gives a widget only part of its model. This finds the whole, where the host allows.
async function wholeModel(model) {
  try {
    return await model.widget_manager.get_model(model.get("_id"));
  } catch {
    return null;
  }
}

// Tells `onChange` whether the kernel that made this model is gone. Returns how to stop.
function watchKernel(whole, onChange) {
  const session = whole.widget_manager.context?.sessionContext;
  let wasGone = false;
  const check = () => {
    // ipywidgets notices a restart, but not a kernel that was shut down or swapped for another.
    if (whole.comm_live && whole.comm?.jsServicesComm?.isDisposed) {
      whole.comm_live = false;
    }
    const isCutOff = session && session.session?.kernel?.connectionStatus !== "connected";
    const isGone = whole.comm_live === false || Boolean(isCutOff);
    if (isGone !== wasGone) {
      wasGone = isGone;
      onChange(isGone);
    }
  };
  const signals = session
    ? [session.kernelChanged, session.statusChanged, session.connectionStatusChanged]
    : [];
  whole.on("comm_live_update", check);
  for (const signal of signals) {
    signal.connect(check);
  }
  check();
  return () => {
    whole.off("comm_live_update", check);
    for (const signal of signals) {
      signal.disconnect(check);
    }
  };
}

export function widgetOf(View) {
  return () => {
    const views = new Set();

    function initialize({ model }) {
      wholeModel(model).then((whole) => whole && keepInNotebook(whole, views));
    }

    async function render({ model, el }) {
      const whole = await wholeModel(model);
      const view = new View(model);
      const notice = make("div", { className: "notice", role: "alert", hidden: true });
      mount(el, model.get("_styles"), notice, view.element);
      view.element.addEventListener("refused", () => notice.scrollIntoView({ block: "nearest" }));
      const unfollow = follow(model, view.handlers());
      const unwatch =
        whole &&
        watchKernel(whole, (isGone) => {
          view.setDisconnected(isGone);
          notice.textContent = isGone ? view.notice : "";
          notice.hidden = !isGone;
        });
      views.add(view);
      return () => {
        views.delete(view);
        unfollow();
        unwatch?.();
        view.pause();
      };
    }

    return { initialize, render };
  };
}
