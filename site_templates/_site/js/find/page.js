// Search on a page of its own, with the query and the filters in its address.
(() => {
  "use strict";
  const given = new URLSearchParams(location.search);
  let query;
  const saver = HP.addressSaver(() => history.replaceState(null, "", location.pathname + (query && `?${query}`)), 150);
  const box = HP.find.box({
    label: HP.t("Search"),
    game: given.get("game"),
    kind: given.get("kind"),
    changed(wanted) {
      query = new URLSearchParams(Object.entries(wanted).filter(([, value]) => value)).toString();
      saver.soon();
    },
  });
  box.input.value = given.get("q") ?? "";
  document.getElementById("search-here").append(box.form);
  box.input.focus();
})();
