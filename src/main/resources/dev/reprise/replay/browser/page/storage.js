// What a page has stored that a reload would keep.

/** Without a lookup, the answer is the careful one. @type {{ found: boolean | null }} */
let latestLookup = { found: true };

function lookForDatabases() {
  /** @type {typeof latestLookup} */
  const lookup = { found: null };
  latestLookup = lookup;
  try {
    indexedDB.databases().then((databases) => (lookup.found = databases.length > 0), () => (lookup.found = false));
  } catch {
    lookup.found = false;
  }
}

/** A number that changes with the page's cookies and local storage. It starts the lookup for {@link hasDatabase}. */
export function storageDigest() {
  lookForDatabases();
  try {
    let digest = 0;
    for (const text of [document.cookie, ...Object.entries(localStorage).sort().flat()]) {
      for (let index = 0; index < text.length; index++) digest = (digest * 31 + text.charCodeAt(index)) | 0;
    }
    return digest;
  } catch {
    return 0;
  }
}

/** Whether the page had an IndexedDB at the latest digest, or null until the browser has said. */
export function hasDatabase() {
  return latestLookup.found;
}
