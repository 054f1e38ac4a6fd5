// Puts a widget's last position into the notebook whenever JupyterLab saves it, in two forms.
// A trusted notebook rebuilds the widget from its state, which ipywidgets looks for in the
// metadata. An untrusted one, or a code host, shows the picture in the cell's output.
import { make } from "./dom.js";

const VIEW_TYPE = "application/vnd.jupyter.widget-view+json";
const STATE_TYPE = "application/vnd.jupyter.widget-state+json";

export function keepInNotebook(whole, views) {
  const { context } = whole.widget_manager;
  if (!context?.model?.sharedModel?.cells) {
    return; // not a notebook in JupyterLab
  }
  const isBusy = () => [...views].some(({ element }) => element.ariaBusy === "true");
  let isSaving = false;
  let hasChanged = false;
  let missedKeys = false; // the last save began while keys were on their way to the kernel

  // JupyterLab marks a notebook as saved even if it changed during the save. So mark it unsaved
  // again, and save again if keys typed before Ctrl+S were missed.
  function catchUp() {
    if (isSaving || !hasChanged || context.isDisposed || views.size === 0) {
      return;
    }
    context.model.dirty = true;
    if (missedKeys && !isBusy()) {
      context.save();
    }
  }

  whole.on("change", () => {
    hasChanged = true;
    catchUp();
  });
  context.saveState.connect((_, stage) => {
    isSaving = stage === "started";
    if (isSaving) {
      [hasChanged, missedKeys] = [false, isBusy()];
      saveState(context.model, whole, savePictures(context.model, whole, views));
    } else {
      catchUp();
    }
  });
}

// Returns whether any output shows the widget.
function savePictures(notebook, whole, [view]) {
  let isShown = false;
  for (const cell of notebook.sharedModel.cells) {
    cell.getOutputs?.().forEach((output, at) => {
      if (output.data?.[VIEW_TYPE]?.model_id === whole.model_id) {
        isShown = true;
        if (view) {
          const data = { ...output.data, ...snapshotOf(view, whole.get("_picture_styles")) };
          // Unless the change is silent, JupyterLab rebuilds the widget, which loses the focus.
          cell.updateOutputs(at, at + 1, [{ ...output, data }], "silent-change");
        }
      }
    });
  }
  return isShown;
}

// It uses only what JupyterLab leaves in an untrusted notebook.
function snapshotOf(view, styles) {
  const { images, words } = view.snapshot(styles);
  const lines = words.flatMap((each) => each.split("\n")).filter(Boolean);
  const figures = images.map(([heading, image]) => {
    image.style.cssText = "max-width:100%;height:auto";
    const caption = make("div", { style: "font-weight:bold;text-align:center" }, heading);
    return make("div", { style: "display:inline-block;margin-right:1em" }, caption, image);
  });
  const style = "max-width:46em;margin:0.3em 0;overflow-wrap:anywhere";
  const html = make("div", {}, ...figures, ...lines.map((line) => make("div", { style }, line)));
  return { "text/html": html.outerHTML, "text/plain": lines.join("\n") };
}

// Other widgets' entries are left alone. This one's goes when its output is cleared.
function saveState(notebook, whole, isShown) {
  const saved = notebook.getMetadata("widgets")?.[STATE_TYPE];
  const { [whole.model_id]: _, ...entries } = saved?.state ?? {};
  if (isShown || JSON.stringify(entries).includes(`IPY_MODEL_${whole.model_id}`)) {
    // The layout is a model of its own, which would need an entry too.
    const { layout, ...state } = whole.get_state();
    entries[whole.model_id] = {
      model_name: state._model_name,
      model_module: state._model_module,
      model_module_version: state._model_module_version,
      state,
    };
  }
  if (Object.keys(entries).length > 0) {
    const all = { version_major: 2, version_minor: 0, state: entries };
    notebook.setMetadata("widgets", { [STATE_TYPE]: all });
  } else {
    notebook.deleteMetadata("widgets");
  }
}
