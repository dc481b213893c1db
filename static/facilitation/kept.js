// Small things that outlast a reload of this tab, and no longer: the device may be shared.

const prefix = `peacetable:${document.getElementById("live")?.dataset.owner}:`;

export function recall(key, otherwise) {
  try {
    return JSON.parse(sessionStorage.getItem(prefix + key)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function keep(key, value) {
  try {
    sessionStorage.setItem(prefix + key, JSON.stringify(value));
  } catch {
    // Storage may be full or turned off. The page then keeps things until it is left.
  }
}
