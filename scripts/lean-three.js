// A Vite plugin. three keeps the source of all its shaders in one table, which no bundler can
// prune. This empties those of features that no game uses. To use one, take it off the list.

const UNUSED = [
  "physical",
  "iridescence",
  "transmission",
  "clearcoat",
  "metalness",
  "roughness",
  "toon",
  "envmap",
  "cube_uv",
  "lightprobes",
  "skin",
  "morph",
  "batching",
  "bumpmap",
  "normalmap",
  "displacementmap",
  "alphahash",
  "tonemapping",
  "shadowmap",
];

export function leanThree() {
  const chunk = new RegExp(`^var (\\w*(?:${UNUSED.join("|")})\\w*) = ".*";$`, "gm");
  return {
    name: "lean-three",
    transform(code, id) {
      if (!id.endsWith("three/build/three.module.js")) return undefined;
      return { code: code.replace(chunk, 'var $1 = "";'), map: null };
    },
  };
}
