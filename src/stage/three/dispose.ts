import {
  type BufferGeometry,
  InstancedMesh,
  Light,
  type Material,
  type Object3D,
  Texture,
} from "three";

/** Materials wait for the next picture: if it uses the same shaders, they are not compiled again. */
const retired = new Set<Material>();

/** Frees what the GPU holds for an object and all within it. */
export function dispose(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    const { geometry, material = [] } = object as {
      geometry?: BufferGeometry;
      material?: Material | Material[];
    };
    geometry?.dispose();
    if (object instanceof InstancedMesh || object instanceof Light) object.dispose();
    for (const one of [material].flat()) retired.add(one);
    for (const holder of [object, material].flat()) {
      for (const value of Object.values(holder)) if (value instanceof Texture) value.dispose();
    }
  });
}

export function disposeRetiredMaterials(): void {
  for (const material of retired) material.dispose();
  retired.clear();
}
