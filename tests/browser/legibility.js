/** What a player could not read or reach on the page as it is now laid out. Each fault is a line of text. */
({ leastFont, leastTarget, longestWord, defaultName, guestName, widestGuestName }) => {
  const SLACK = 1;
  /** Anything longer is a link, a hash or a made-up name, which may break where it must. */
  const WORD = new RegExp(
    String.raw`(?<!\S)[\p{sc=Latin}\d][\p{sc=Latin}\d:.,%]{1,${longestWord - 1}}(?!\S)`,
    "gu",
  );
  const CONTROLS = "a[href], button, input, select, summary";

  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();

  function report(fault, element) {
    const words = element.textContent || element.ariaLabel || element.value || "";
    const place = element.closest("[class]")?.className;
    faults.add(`${fault}: <${element.localName}> "${words.slice(0, 40)}" in .${place}`);
  }

  function* outwardsFrom(element) {
    for (let each = element; each !== root.parentElement; each = each.parentElement) yield each;
  }

  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    [...outwardsFrom(element)].every((each) => getComputedStyle(each).clipPath === "none");

  const fitsAcross = (box, frame) => box.left >= frame.left - SLACK && box.right <= frame.right + SLACK;
  const fitsDown = (box, frame) => box.top >= frame.top - SLACK && box.bottom <= frame.bottom + SLACK;

  /** Scrolling down is fine, and scrolling sideways is not. */
  function isInView(box, element) {
    let scrolls = false;
    for (const each of outwardsFrom(element)) {
      const { overflowY } = getComputedStyle(each);
      if (overflowY === "visible" && !each.matches("button, .button, label")) continue;
      const frame = each.getBoundingClientRect();
      scrolls ||= overflowY === "auto";
      if (!fitsAcross(box, frame) || !(scrolls || fitsDown(box, frame))) return false;
    }
    return fitsAcross(box, { left: 0, right: document.documentElement.clientWidth });
  }

  function boxesOf(text, start = 0, length = text.length) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, start + length);
    // The middle of each line, since a font's own box may be taller than the line that it is set in.
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
  }

  function spills(text) {
    const block = [...outwardsFrom(text.parentElement)].find(
      (each) => !["inline", "contents"].includes(getComputedStyle(each).display),
    );
    return !boxesOf(text).every((box) => fitsAcross(box, block.getBoundingClientRect()));
  }

  function checkText(text) {
    const element = text.parentElement;
    const isWhole = (boxes) => boxes.every((box) => isInView(box, element));
    const { fontSize, textOverflow } = getComputedStyle(element);
    if (fontSize === "0px") return; // The style sheet shows other words in its place.
    if (Number.parseFloat(fontSize) < leastFont) report(`text of ${fontSize}`, element);
    for (const { 0: word, index } of text.data.matchAll(WORD)) {
      const lines = new Set(boxesOf(text, index, word.length).map(({ top }) => Math.round(top)));
      if (lines.size > 1) report(`"${word}" is broken in two`, element);
    }
    for (const { 0: name, index } of text.data.matchAll(new RegExp(defaultName, "g"))) {
      if (!isWhole(boxesOf(text, index, name.length))) report(`the name "${name}" is cut`, element);
    }
    if (textOverflow !== "ellipsis" && !isWhole(boxesOf(text)))
      report("text is cut or out of its box", element);
    if (textOverflow !== "ellipsis" && spills(text)) report("text spills onto what is beside it", element);
  }

  /** Whether a press on it would land on something else, even once it is scrolled to. */
  function isCovered(control) {
    const scrolled = [document.documentElement, ...outwardsFrom(control)].map((each) => [
      each,
      each.scrollTop,
    ]);
    control.scrollIntoView({ block: "center", behavior: "instant" });
    const [{ x, y, width, height }] = control.getClientRects();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    for (const [each, top] of scrolled) each.scrollTo({ top, behavior: "instant" });
    return !(control.closest("label") ?? control).contains(hit);
  }

  function checkControl(control) {
    const box = control.getBoundingClientRect();
    if (!isInView(box, control.parentElement)) report("a control is out of reach", control);
    else if (!control.closest("[inert]") && isCovered(control)) report("a control is covered", control);
    const isInSentence = getComputedStyle(control).display === "inline";
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (!isInSentence && Math.round(Math.min(width, height)) < leastTarget)
      report(`a target of ${Math.round(width)} by ${Math.round(height)} px`, control);
  }

  function* textsIn(element) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) yield walker.currentNode;
  }

  // A guest's name is drawn at random, and must not decide what is found.
  const texts = [...textsIn(root)];
  const named = new Map(texts.filter(({ data }) => data.match(guestName)).map((text) => [text, text.data]));
  for (const [text, words] of named) text.data = words.replace(new RegExp(guestName, "g"), widestGuestName);

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add("the page scrolls sideways");
  for (const text of texts) if (text.data.trim() && isShown(text.parentElement)) checkText(text);
  [...root.querySelectorAll(CONTROLS)].filter(isShown).forEach(checkControl);

  for (const [text, words] of named) text.data = words;
  return [...faults];
};
