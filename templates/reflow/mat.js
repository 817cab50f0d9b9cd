// The counter, the turns, the track and the ending, for a table that has only a deck and this page.
{
  const mat = byId("sheet.mat");
  const [counter, turn, length, track, lowest] = ["counter", "turn", "length", "track", "lowest"].map((name) => byId(`mat.${name}`));
  const [list, picker, adder, pattern] = ["ol", "select", ".line button", "template"].map((part) => mat.querySelector(`.track ${part}`));
  const ending = mat.querySelector(".ending");
  const ticks = all(".tick", ending);
  const joined = () => JSON.parse(track.value);
  const within = (dial, value) => String(Math.min(Math.max(Math.round(value), dial.min), dial.max));
  for (const part of all(".dial button, .track, .draw", mat)) part.hidden = false;

  // The page ticks what it can count. The players tick the rest, and may overrule it.
  const tickWhatIsCounted = () => {
    const counts = { counter: Number(counter.value), companions: joined().length };
    JSON.parse(ending.dataset.conditions).forEach(([kind, least], at) => {
      if (kind in counts && ticks[at]) keep(ticks[at], counts[kind] >= least);
    });
  };
  const count = (field, value) => {
    keep(field, value);
    tickWhatIsCounted();
  };
  const lay = (cards) => count(track, JSON.stringify(cards));

  for (const dial of [counter, turn]) {
    dial.addEventListener("change", () => count(dial, within(dial, dial.value)));
    for (const button of all("button", dial.parentElement)) {
      button.addEventListener("click", () => count(dial, within(dial, Number(dial.value) + Number(button.dataset.step))));
    }
  }
  ending.querySelector("summary").addEventListener("click", () => ticks.some((tick) => tick.checked) || tickWhatIsCounted());
  adder.addEventListener("click", () => {
    if (!picker.value) return picker.focus();
    lay([...joined(), { card: picker.selectedOptions[0].text, down: false }]);
    picker.value = "";
  });

  const item = ({ card, down }, at) => {
    const line = pattern.content.firstElementChild.cloneNode(true);
    const [name, turned, remove] = ["span", "input", "button"].map((part) => line.querySelector(part));
    name.textContent = card;
    line.classList.toggle("down", down);
    if (turned) {
      turned.checked = down;
      turned.setAttribute("aria-describedby", (name.id = `mat.card-${at}`));
      turned.addEventListener("change", () => {
        lay(joined().map((one, place) => (place === at ? { card, down: !down } : one)));
        list.children[at].querySelector("input").focus();
      });
    }
    remove.setAttribute("aria-label", remove.dataset.labelFor.replace("%", () => card));
    remove.addEventListener("click", () => {
      lay(joined().filter((_, place) => place !== at));
      adder.focus();
    });
    return line;
  };

  let listed = null;
  const refresh = () => {
    const cards = joined();
    if (listed !== track.value) list.replaceChildren(...cards.map(item));
    listed = track.value;
    for (const option of picker.options) option.disabled = cards.some(({ card }) => card === option.text);
    const agreed = Number(length.value.normalize("NFKC").match(/\d+/)?.[0]) || Infinity;
    mat.querySelector(".last").hidden = counter.value !== "0" && Number(turn.value) < agreed;
    byId("mat.draw").value = 1 + ticks.filter((tick) => tick.checked).length;
    byId("mat.score").value = cards.length;
    const outcome = lowest.value ? 1 - Math.sign(cards.length - lowest.value) : -1;
    all(".outcomes > *", mat).forEach((box, at) => (box.hidden = at !== outcome));
  };
  addEventListener("answered", refresh);
  refresh();
}
