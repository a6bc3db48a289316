// This browser's IndexedDB, as promises.

const NAME = "sternhalma";
/** Every later release must open what this version stored. */
const VERSION = 2;

/** @type {Promise<IDBDatabase> | undefined} */
let opened;
let wasOpen = false;

export const hasOpened = () => wasOpen;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = ({ oldVersion }) => {
    if (oldVersion < 1) {
      request.result
        .createObjectStore("games", { keyPath: "game.table.id" })
        .createIndex("updated", "game.table.updated");
      request.result.createObjectStore("reviews");
    }
    request.result.createObjectStore("summaries", { keyPath: "id" });
  };
  const database = await resultOf(request);
  wasOpen = true;
  database.onclose = database.onversionchange = () => {
    database.close();
    opened = undefined;
  };
  return database;
}

/**
 * Runs `work` in one transaction, and returns once that is on the disk.
 * @template T
 * @param {"games" | "reviews" | "summaries"} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function transact(name, mode, work) {
  /** @type {IDBTransaction} */
  let transaction;
  try {
    transaction = (await (opened ??= open())).transaction(name, mode, { durability: "strict" });
  } catch (error) {
    opened = undefined;
    throw error;
  }
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [result] = await Promise.all([work(transaction.objectStore(name)), ended]);
  return result;
}
