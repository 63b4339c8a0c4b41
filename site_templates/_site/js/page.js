// Small comforts for the frame and the reading pages, which all work without them.
(() => {
  "use strict";
  const menu = document.getElementById("menu");
  const showCurrent = () => {
    const current = menu.querySelector("[aria-current]");
    if (current && current.offsetTop > menu.clientHeight - 80) menu.scrollTop = current.offsetTop - menu.clientHeight / 2;
  };
  if (menu) {
    showCurrent();
    menu.addEventListener("toggle", showCurrent);
  }

  // A table that scrolls sideways must be in reach of the keyboard.
  const boxes = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });
  HP.enhance((container) => container.querySelectorAll(".table-box").forEach((box) => boxes.observe(box)));

  const contents = document.querySelector(".contents details");
  if (!contents) return;
  const hasRail = matchMedia("(min-width: 80rem)");
  (hasRail.onchange = () => (contents.open = hasRail.matches))();

  // Marks the entry that is being read.
  const links = new Map([...contents.querySelectorAll("a")].map((link) => [link.getAttribute("href").slice(1), link]));
  const passages = new IntersectionObserver(
    (changes) => {
      const link = links.get(changes.findLast((change) => change.isIntersecting)?.target.id);
      if (!link) return;
      contents.querySelector("[aria-current]")?.removeAttribute("aria-current");
      link.setAttribute("aria-current", "true");
      const rail = contents.parentElement;
      if (hasRail.matches) rail.scrollTop = link.offsetTop - rail.clientHeight / 2;
    },
    { rootMargin: "-12% 0px -87% 0px" },
  );
  document.querySelectorAll(".passage").forEach((passage) => passages.observe(passage));
})();
