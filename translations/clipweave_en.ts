<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>clipweave::widgets::BakeDialog</name>
    <message numerus="yes">
        <source>• %1, like %n more channel(s).</source>
        <translation>
            <numerusform>• %1, like %n more channel.</numerusform>
            <numerusform>• %1, like %n more channels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::BonePicker</name>
    <message numerus="yes">
        <source>The %n selected bone(s)</source>
        <translation>
            <numerusform>The selected bone</numerusform>
            <numerusform>The %n selected bones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::CurvePanel</name>
    <message numerus="yes">
        <source>%Ln key(s)</source>
        <translation>
            <numerusform>%Ln key</numerusform>
            <numerusform>%Ln keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln selected</numerusform>
            <numerusform>%Ln selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ExportListPanel</name>
    <message numerus="yes">
        <source>Exported %n clip(s) to “%1”.</source>
        <translation>
            <numerusform>Exported %n clip to “%1”.</numerusform>
            <numerusform>Exported %n clips to “%1”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Keyer</name>
    <message numerus="yes">
        <source>Keyed %n channel(s) at frame %1</source>
        <translation>
            <numerusform>Keyed %n channel at frame %1</numerusform>
            <numerusform>Keyed %n channels at frame %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more channel(s) cannot be reached.</source>
        <translation>
            <numerusform>%n more channel cannot be reached.</numerusform>
            <numerusform>%n more channels cannot be reached.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::MergeDialog</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PythonHistory</name>
    <message numerus="yes">
        <source>Copied as Python, without %n step(s) that no call can repeat. A comment marks each.</source>
        <translation>
            <numerusform>Copied as Python, without %n step that no call can repeat. A comment marks it.</numerusform>
            <numerusform>Copied as Python, without %n steps that no call can repeat. A comment marks each.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::SceneForm</name>
    <message numerus="yes">
        <source>%1, %n bone(s)</source>
        <translation>
            <numerusform>%1, %n bone</numerusform>
            <numerusform>%1, %n bones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::SourceWatch</name>
    <message numerus="yes">
        <source>“%1” and %n more have changed on disk.</source>
        <translation>
            <numerusform>“%1” and %n more have changed on disk.</numerusform>
            <numerusform>“%1” and %n more have changed on disk.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::StripForm</name>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n selected</numerusform>
            <numerusform>%n selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TweakSection</name>
    <message numerus="yes">
        <source>%n channel(s) cannot be keyed at this frame: %1.</source>
        <translation>
            <numerusform>%n channel cannot be keyed at this frame: %1.</numerusform>
            <numerusform>%n channels cannot be keyed at this frame: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Also key the %n other strip(s) of this clip</source>
        <translation>
            <numerusform>Also key the %n other strip of this clip</numerusform>
            <numerusform>Also key the %n other strips of this clip</numerusform>
        </translation>
    </message>
</context>
</TS>
