// Plays a GLB with three.js, 30 times a second, and prints where the named nodes are in each frame. A .vrma plays as
// three-vrm-animation reads it, on the figure in the file.
//   node three_gltf_positions.mjs FILE
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

// Only `require` looks in NODE_PATH.
const folderOf = (name) => new URL("../", pathToFileURL(createRequire(import.meta.url).resolve(name)));
const from = (name, path) => import(new URL(path, folderOf(name)));
const { AnimationClip, AnimationMixer, Vector3 } = await from("three", "build/three.module.js");
const { GLTFLoader } = await from("three", "examples/jsm/loaders/GLTFLoader.js");
const { MeshoptDecoder } = await from("three", "examples/jsm/libs/meshopt_decoder.module.js");
const { VRMAnimationLoaderPlugin } = await from("@pixiv/three-vrm-animation", "lib/three-vrm-animation.module.js");

const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).register((parser) => new VRMAnimationLoaderPlugin(parser));
const file = await loader.parseAsync(new Uint8Array(readFileSync(process.argv[2])).buffer, "");
const humanoid = file.userData.vrmAnimations?.[0].humanoidTracks;
const bound = (tracks, property) => [...tracks].map(([bone, track]) => Object.assign(track, { name: `${bone}.${property}` }));
const clip = humanoid
    ? new AnimationClip("", -1, [...bound(humanoid.rotation, "quaternion"), ...bound(humanoid.translation, "position")])
    : file.animations[0];

const mixer = new AnimationMixer(file.scene);
mixer.clipAction(clip).play();
const frames = Array.from({ length: Math.round(clip.duration * 30) }, (_, frame) => {
    const places = {};
    mixer.setTime(frame / 30);
    file.scene.traverse((node) => (places[node.name] = node.getWorldPosition(new Vector3()).toArray()));
    return places;
});
console.log(JSON.stringify(frames));
