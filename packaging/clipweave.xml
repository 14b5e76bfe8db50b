<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-clipweave">
    <comment>Clipweave project</comment>
    <sub-class-of type="application/json"/>
    <icon name="clipweave"/>
    <glob pattern="*.clipweave"/>
  </mime-type>
  <mime-type type="application/x-bvh">
    <comment>BVH motion capture</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.bvh"/>
  </mime-type>
</mime-info>
