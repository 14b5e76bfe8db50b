// Plays each looping animation of a GLB file three times over in three.js, with the root's motion carried on as an
// engine does. Prints, by name, the sharpest change of any bone's speed at the seams and between them, in metres a
// frame a frame at 30 frames a second.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

// Only `require` looks in NODE_PATH.
const folder = new URL("../", pathToFileURL(createRequire(import.meta.url).resolve("three")));
const { AnimationMixer, LoopOnce, Matrix4, Vector3 } = await import(new URL("build/three.module.js", folder));
const { GLTFLoader } = await import(new URL("examples/jsm/loaders/GLTFLoader.js", folder));

// Node has no images.
const loader = new GLTFLoader().register(() => ({ name: "no images", loadTexture: async () => null }));
const gltf = await loader.parseAsync(new Uint8Array(readFileSync(process.argv[2])).buffer, "");
const root = gltf.scene.getObjectByName("root");
const bones = [];
root.traverse(node => bones.push(node));

const found = {};
for (const [index, clip] of gltf.animations.entries()) {
    if (!gltf.parser.json.animations[index].extras?.loops) {
        continue;
    }
    const mixer = new AnimationMixer(gltf.scene);
    const showAt = seconds => {
        mixer.setTime(seconds);
        gltf.scene.updateMatrixWorld(true);
    };
    const action = mixer.clipAction(clip).play();
    showAt(0);
    const back = root.matrixWorld.clone().invert();
    const frames = Math.round(clip.duration * 30);
    const places = [];
    for (let frame = 0; frame < 3 * frames; ++frame) {
        showAt(frame / 30 + 1e-6);
        places.push(bones.map(bone => bone.getWorldPosition(new Vector3())));
    }
    action.reset().setLoop(LoopOnce).clampWhenFinished = true;
    showAt(clip.duration);
    const cycle = new Matrix4().multiplyMatrices(root.matrixWorld, back);
    for (let play = 1; play < 3; ++play) {
        places.slice(play * frames).flat().forEach(place => place.applyMatrix4(cycle));
    }
    found[clip.name] = { seam: 0, inside: 0 };
    for (let frame = 1; frame + 1 < places.length; ++frame) {
        const where = frame % frames ? "inside" : "seam";
        for (const [bone, now] of places[frame].entries()) {
            const bend = places[frame - 1][bone].clone().add(places[frame + 1][bone]).addScaledVector(now, -2);
            found[clip.name][where] = Math.max(found[clip.name][where], bend.length());
        }
    }
    mixer.stopAllAction();
}
console.log(JSON.stringify(found));
