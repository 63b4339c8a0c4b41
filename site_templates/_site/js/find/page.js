// Search on a page of its own, with the query and the filters in its address.
(() => {
  "use strict";
  const given = new URLSearchParams(location.search);
  let timer;
  const box = HP.find.box({
    label: HP.t("Search"),
    game: given.get("game"),
    kind: given.get("kind"),
    changed(wanted) {
      const query = new URLSearchParams(Object.entries(wanted).filter(([, value]) => value)).toString();
      clearTimeout(timer);
      timer = setTimeout(() => history.replaceState(null, "", location.pathname + (query && `?${query}`)), 100);
    },
  });
  box.input.value = given.get("q") ?? "";
  document.getElementById("search-here").append(box.form);
  box.input.focus();
})();
