// Buttons for the browser's own commands. They stay hidden where there is no script to work them.

const PRINT_ON_ARRIVAL = "#print";

const isChanged = (field) =>
  field.options
    ? !field.selectedOptions[0].defaultSelected
    : field.value !== (field.defaultValue ?? field.value);

// A choice that was made but not yet shown is what the reader means to print.
function printAsChosen() {
  const form = document.querySelector("form#sheet-choices");
  if (!form || ![...form.elements].some(isChanged)) print();
  else if (form.reportValidity()) {
    const query = new URLSearchParams(new FormData(form));
    location.assign(`${form.action}?${query}${PRINT_ON_ARRIVAL}`);
  }
}

for (const button of document.querySelectorAll("[data-browser]")) {
  button.hidden = false;
  button.onclick = () => (button.dataset.browser === "print" ? printAsChosen() : location.reload());
}

function printIfAsked() {
  if (location.hash !== PRINT_ON_ARRIVAL) return;
  history.replaceState(null, "", location.pathname + location.search);
  print();
}

addEventListener("load", printIfAsked);
addEventListener("hashchange", printIfAsked);
