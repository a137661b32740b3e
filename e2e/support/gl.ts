import type { Page } from "@playwright/test";

/** Has the page keep `glObjects`: all that WebGL has made and not yet deleted. */
export async function watchGlObjects(page: Page) {
  await page.addInitScript(() => {
    window.glObjects = new Set();
    const gl = WebGL2RenderingContext.prototype;
    for (const kind of [
      "Buffer",
      "Texture",
      "Program",
      "Framebuffer",
      "Renderbuffer",
      "VertexArray",
    ]) {
      const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
      gl[`create${kind}`] = function () {
        const object = create.call(this);
        glObjects.add(object);
        return object;
      };
      gl[`delete${kind}`] = function (object) {
        glObjects.delete(object);
        remove.call(this, object);
      };
    }
  });
}
