from playwright.sync_api import expect

import stepdoku as sd


class Editor:
    """An editor in JupyterLab, used by pointer and keyboard."""

    def __init__(self, lab, arguments=""):
        self.lab, self.keyboard, self.mouse = lab, lab.page.keyboard, lab.page.mouse
        self.root = lab.run(f"import stepdoku as sd; editor = sd.Editor({arguments}); editor")
        self.board = self.root.locator(".typing + .board")
        self.message = self.root.locator(".editor > .panes .sentence")
        expect(self.board.locator(".slots > g").first).to_be_attached()

    def settle(self):
        expect(self.root.locator(".editor")).not_to_have_attribute("aria-busy", "true")

    def press(self, name):
        self.root.get_by_role("button", name=name, exact=True).click()
        self.settle()

    def middle_of(self, row, col):
        """Within the board, so that it stays true if the notebook scrolls."""
        left, top, width = self.board.evaluate(
            """board => {
                const outer = board.getBoundingClientRect();
                const area = board.querySelector(".area").getBoundingClientRect();
                return [area.x - outer.x, area.y - outer.y, area.width];
            }"""
        )
        side = width / len(self.cells()) ** 0.5
        return {"x": left + (col + 0.5) * side, "y": top + (row + 0.5) * side}

    def point_at(self, row, col):
        self.board.hover(position=self.middle_of(row, col))

    def click(self, row, col):
        self.board.click(position=self.middle_of(row, col))

    def type(self, text, *keys):
        self.keyboard.type(text)
        for key in keys:
            self.keyboard.press(key)
        self.settle()

    def cells(self):
        return self.board.locator(".slots > g").all_text_contents()

    def line(self):
        return "".join(cell or "." for cell in self.cells())

    def paste(self, text):
        self.root.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.type("", "ControlOrMeta+v")

    def grid(self):
        """As the kernel has it. This runs a cell, and so takes the focus from the board."""
        return sd.Grid(self.lab.value_of("editor.grid.dumps()"))
