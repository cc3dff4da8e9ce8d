/** Lets other apps share a picture to the installed page. web/src/features/picture collects it. */
import type { ManifestOptions, VitePWAOptions } from "vite-plugin-pwa";

declare const self: { registration: { scope: string } };

export const shareTarget: ManifestOptions["share_target"] = {
  action: "./share-picture",
  method: "POST",
  enctype: "multipart/form-data",
  params: { files: [{ name: "picture", accept: ["image/*"] }] },
};

/** Workbox copies these functions' text into the service worker, so they can use nothing else from here. */
export const shareRoute: NonNullable<VitePWAOptions["workbox"]["runtimeCaching"]>[number] = {
  method: "POST",
  urlPattern: ({ url }) => url.href === `${self.registration.scope}share-picture`,
  handler: async ({ request }) => {
    const { scope } = self.registration;
    try {
      const picture = (await request.formData()).get("picture");
      const cache = await caches.open(`slidewise-shared-${scope}`);
      if (picture) await cache.put("shared-picture", new Response(picture));
    } catch {} // the page says that nothing arrived
    return Response.redirect(`${scope}?shared-picture`, 303);
  },
};
