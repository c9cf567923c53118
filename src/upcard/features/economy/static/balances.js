// Shows a player's new balance in their row.

document.addEventListener("saved", ({ target: form, detail }) => {
  if (detail.reload) return;
  form.closest("tr").querySelector(".number").textContent = detail.value;
  form.elements.amount.value = "";
});
