/** The service worker's part that shows notifications. The server joins it to the part that works offline. */

const notifier = /** @type {ServiceWorkerGlobalScope & {RELEASE: {icon: string}}} */ (/** @type {unknown} */ (self));

/** Notifications are shown one at a time. Each waits for its icon, so two at once could appear in either order. */
let lastShown = Promise.resolve();

notifier.addEventListener("push", (event) => {
  const { title, body, url, tag, timestamp } = event.data?.json() ?? {};
  // The tag is the table's code, so a newer notification about a table replaces the older one.
  const options = { body, tag, timestamp, renotify: Boolean(tag), icon: notifier.RELEASE.icon, data: { url } };
  const show = () => notifier.registration.showNotification(title, options);
  lastShown = lastShown.then(show, show);
  event.waitUntil(lastShown);
});

notifier.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data.url));
});

/** @param {string} path */
async function openPage(path) {
  const windows = await notifier.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find((window) => new URL(window.url).pathname === path);
  await (open ? open.focus() : notifier.clients.openWindow(path));
}
