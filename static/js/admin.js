// Django names each filter box through an icon that has no role, and so can have no name. It draws them on load.
addEventListener("load", () =>
  setTimeout(() => {
    for (const icon of document.querySelectorAll(".search-label-icon")) icon.role = "img";
  }),
);
