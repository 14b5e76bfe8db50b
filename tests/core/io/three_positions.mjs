// Plays a BVH file with three.js's BVHLoader and its mixer, and prints where the bones are in each row.
//   node three_positions.mjs FILE
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

// Only `require` looks in NODE_PATH.
const folder = new URL("../", pathToFileURL(createRequire(import.meta.url).resolve("three")));
const { AnimationMixer, Group, LoopOnce, Vector3 } = await import(new URL("build/three.module.js", folder));
const { BVHLoader } = await import(new URL("examples/jsm/loaders/BVHLoader.js", folder));

const { skeleton, clip } = new BVHLoader().parse(readFileSync(process.argv[2], "utf8"));
const mixer = new AnimationMixer(new Group().add(skeleton.bones[0]));
const rows = Array.from(clip.tracks[0].times, (time) => {
    const action = mixer.clipAction(clip).reset().setLoop(LoopOnce).play();
    action.clampWhenFinished = true;
    mixer.setTime(time);
    return Object.fromEntries(skeleton.bones.map((bone) => [bone.name, bone.getWorldPosition(new Vector3()).toArray()]));
});
console.log(JSON.stringify(rows));
