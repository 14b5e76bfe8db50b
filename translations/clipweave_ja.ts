<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>BasicActions</name>
    <message>
        <source>Undo</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>元に戻す: %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>やり直し: %1</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生/一時停止</translation>
    </message>
    <message>
        <source>Loop</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Start again at the end of the playback range.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生範囲の終わりで先頭に戻ります。</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>前のフレーム</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>次のフレーム</translation>
    </message>
    <message>
        <source>Go to Start</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>先頭へ移動</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>末尾へ移動</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>New</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新規</translation>
    </message>
    <message>
        <source>Open…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Opens a project, or motion files as a new one.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトを開くか、モーションファイルを新規プロジェクトとして開きます。</translation>
    </message>
    <message>
        <source>Save</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Revert</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>保存時の状態に戻す</translation>
    </message>
    <message>
        <source>Opens the project again as it is on the disk.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ディスク上のプロジェクトを開き直します。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Adds clips or a character from BVH, glTF, FBX or TaleSpire files. You can also drop files on a track.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>BVH、glTF、FBX、TaleSpire ファイルからクリップやキャラクターを追加します。トラックへのドロップもできます。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>終了</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リストを消去</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Export…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再エクスポート</translation>
    </message>
    <message>
        <source>Writes what the preview shows as BVH, glTF, FBX or TaleSpire.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プレビューの内容を BVH、glTF、FBX、TaleSpire として書き出します。</translation>
    </message>
    <message>
        <source>Writes the export list or, if that is empty, repeats the last export.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートリストを書き出します。空の場合は前回のエクスポートを繰り返します。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>“%1” cannot be written: the name must end in %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は書き込めません。名前の末尾は %2 にしてください。</translation>
    </message>
    <message>
        <source>Change the Name…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>“%1” is already there. Replace it?</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は既に存在します。置き換えますか？</translation>
    </message>
    <message>
        <source>%1 files, from “%2” to “%3”, are already there. Replace them?</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%2」から「%3」までの %1 個のファイルがすでに存在します。置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>置換</translation>
    </message>
</context>
<context>
    <name>FileFilters</name>
    <message>
        <source>Projects and motion files (%1)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトとモーションファイル (%1)</translation>
    </message>
    <message>
        <source>Motion files (%1)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーションファイル (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Backups of projects (*.clipweave.bak)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトのバックアップ (*.clipweave.bak)</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>History</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>履歴</translation>
    </message>
    <message>
        <source>As opened</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開いた時点</translation>
    </message>
    <message>
        <source>Each edit is listed here. Click one to go back to it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>編集の一覧です。クリックするとその時点に戻ります。</translation>
    </message>
</context>
<context>
    <name>Manipulator</name>
    <message>
        <source>X, Y, Z: one axis, and again for the other axes  ·  Type a value  ·  Ctrl: snap  ·  Enter: done  ·  Esc: cancel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>X, Y, Z: 軸を限定、再押下で別の座標軸  ·  数値入力  ·  Ctrl: スナップ  ·  Enter: 確定  ·  Esc: キャンセル</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1°</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1°</translation>
    </message>
    <message>
        <source>× %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>× %1</translation>
    </message>
    <message>
        <source>%1, local %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、ローカル %2</translation>
    </message>
    <message>
        <source>%1, world %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、ワールド %2</translation>
    </message>
    <message>
        <source>Place Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを配置</translation>
    </message>
    <message>
        <source>Move Target</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ターゲットを移動</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>オブジェクトを配置</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラック(&amp;T)</translation>
    </message>
    <message>
        <source>Str&amp;ip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ(&amp;I)</translation>
    </message>
    <message>
        <source>P&amp;ose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズ(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キー(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Crowd</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>群衆(&amp;C)</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生(&amp;Y)</translation>
    </message>
    <message>
        <source>View</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ビューポート</translation>
    </message>
    <message>
        <source>Curves</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>Library</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Motio&amp;n</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーション(&amp;N)</translation>
    </message>
    <message>
        <source>He&amp;lp</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ヘルプ(&amp;L)</translation>
    </message>
    <message>
        <source>Scene</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>シーン</translation>
    </message>
</context>
<context>
    <name>MotionAids</name>
    <message>
        <source>Earlier frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>前のフレーム</translation>
    </message>
    <message>
        <source>Later frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>後のフレーム</translation>
    </message>
    <message>
        <source>Placing %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を配置中</translation>
    </message>
    <message>
        <source>Ghost: without the layers above</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ゴースト: 上のレイヤーなし</translation>
    </message>
    <message>
        <source>Placing %1: move the playhead into it to see its handle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を配置中: 再生ヘッドをストリップ内に移すとハンドルが表示されます</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Toolbar</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>Import</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レイヤー追加</translation>
    </message>
    <message>
        <source>Tweak</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>調整</translation>
    </message>
    <message>
        <source>Key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キー</translation>
    </message>
    <message>
        <source>Merge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マージ</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>群衆</translation>
    </message>
    <message>
        <source>Export</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポート</translation>
    </message>
</context>
<context>
    <name>WindowActions</name>
    <message>
        <source>Preferences…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プリファレンス…</translation>
    </message>
    <message>
        <source>Theme, language, autosave, keymap and shortcuts.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>テーマ、言語、自動保存、キーマップ、ショートカット。</translation>
    </message>
    <message>
        <source>Focus Next Panel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>次のパネルにフォーカス</translation>
    </message>
    <message>
        <source>Focus Previous Panel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>前のパネルにフォーカス</translation>
    </message>
    <message>
        <source>Focus Message</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メッセージにフォーカス</translation>
    </message>
    <message>
        <source>Moves the keyboard focus to the buttons of the newest message.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最新メッセージのボタンにキーボードフォーカスを移します。</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フルスクリーン</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レイアウトをリセット</translation>
    </message>
    <message>
        <source>Puts every panel back where it started.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべてのパネルを初期位置に戻します。</translation>
    </message>
    <message>
        <source>Search Commands…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コマンドを検索…</translation>
    </message>
    <message>
        <source>Finds any command by name, and shows its shortcut.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コマンドを名前で検索し、ショートカットを表示します。</translation>
    </message>
    <message>
        <source>About Clipweave</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clipweave について</translation>
    </message>
    <message>
        <source>A non-linear animation editor.

It uses Qt %1 under the GNU LGPL 3. The German and Japanese texts are machine-translated.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ノンリニアアニメーションエディターです。

Qt %1 を GNU LGPL 3 の下で使用しています。ドイツ語と日本語のテキストは機械翻訳です。</translation>
    </message>
</context>
<context>
    <name>clipweave::app::Autosave</name>
    <message>
        <source>Clipweave closed with unsaved work on “%1”. There is a copy from %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」に未保存の作業を残して Clipweave が終了しました。%2 のコピーがあります。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>無題</translation>
    </message>
    <message>
        <source>Recover</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Autosave failed, so save by hand. %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>自動保存に失敗しました。手動で保存してください。%1</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>復元中</translation>
    </message>
</context>
<context>
    <name>clipweave::app::Drafts</name>
    <message>
        <source>Unsaved Work</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>未保存の作業</translation>
    </message>
    <message>
        <source>Discard</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>破棄</translation>
    </message>
    <message>
        <source>The pose on screen is not keyed.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>表示中のポーズにはキーが打たれていません。</translation>
    </message>
    <message>
        <source>Key Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズにキーを打つ</translation>
    </message>
    <message>
        <source>The crowd recipe has changes that no battle was generated from.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>群衆のレシピに、まだバトルの生成に使われていない変更があります。</translation>
    </message>
    <message>
        <source>Save Recipe…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レシピを保存…</translation>
    </message>
</context>
<context>
    <name>clipweave::app::Importer</name>
    <message>
        <source>Add %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>Add %1 Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 クリップを追加</translation>
    </message>
    <message>
        <source>The library already has these clips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>これらのクリップは既にライブラリにあります。</translation>
    </message>
    <message>
        <source>Import</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を開いています</translation>
    </message>
    <message>
        <source>The project was edited meanwhile, so the file was not opened over it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>その間にプロジェクトが編集されたため、ファイルを開きませんでした。</translation>
    </message>
    <message>
        <source>Imported %1 files.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 個のファイルをインポートしました。</translation>
    </message>
    <message>
        <source>Imported “%1”. Its %2 clips are in the library.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」をインポートしました。%2 個のクリップはライブラリにあります。</translation>
    </message>
    <message>
        <source>Imported “%1”.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」をインポートしました。</translation>
    </message>
    <message>
        <source>Change…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>変更…</translation>
    </message>
    <message>
        <source>Use Centimetres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>センチメートルにする</translation>
    </message>
</context>
<context>
    <name>clipweave::app::MainWindow</name>
    <message>
        <source>Library</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Quit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>終了</translation>
    </message>
    <message>
        <source>“%1” has not finished.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はまだ完了していません。</translation>
    </message>
    <message>
        <source>Stop It and Quit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>中止して終了</translation>
    </message>
    <message>
        <source>play</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生</translation>
    </message>
    <message>
        <source>tweak a strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを調整</translation>
    </message>
    <message>
        <source>key the pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズにキー</translation>
    </message>
    <message>
        <source>find any command</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コマンド検索</translation>
    </message>
    <message>
        <source>Start Page</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スタートページ</translation>
    </message>
    <message>
        <source>Shows the demos and recent files.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>デモと最近使ったファイルを表示します。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>無題</translation>
    </message>
    <message>
        <source>The sounds were left out. Drop them again once the project is open.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドは追加されませんでした。プロジェクトが開いてからもう一度ドロップしてください。</translation>
    </message>
</context>
<context>
    <name>clipweave::app::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プリファレンス</translation>
    </message>
    <message>
        <source>Theme</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Language</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>言語</translation>
    </message>
    <message>
        <source>A new language shows from the next start.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>言語の変更は次回の起動から反映されます。</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>自動保存</translation>
    </message>
    <message>
        <source>Keymap</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーマップ</translation>
    </message>
    <message>
        <source>Dark</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ライト</translation>
    </message>
    <message>
        <source>As the system</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 (機械翻訳)</translation>
    </message>
    <message>
        <source> s after a change</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> 秒 (変更後)</translation>
    </message>
    <message>
        <source>Never</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>しない</translation>
    </message>
</context>
<context>
    <name>clipweave::app::ProjectFiles</name>
    <message>
        <source>“%1” is no longer on the disk.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はディスク上にありません。</translation>
    </message>
    <message>
        <source>Save Again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再保存</translation>
    </message>
    <message>
        <source>Open</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開く</translation>
    </message>
    <message>
        <source>A window holds one project, so only “%1” is opened.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>1 つのウィンドウには 1 プロジェクトのため、「%1」のみ開きます。</translation>
    </message>
    <message>
        <source>Go back to “%1” as it is on the disk? The changes since the last save will be lost.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ディスク上の「%1」に戻しますか？前回の保存以降の変更は失われます。</translation>
    </message>
    <message>
        <source>Revert</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>保存時の状態に戻す</translation>
    </message>
    <message>
        <source>Save As</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>無題</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>未保存の作業</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」への変更を保存しますか？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Save</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>保存</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を開いています</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を保存中…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Reload</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>自分の版を保持</translation>
    </message>
    <message>
        <source>“%1” is a backup, so it opens as a new project. Save it to keep it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はバックアップのため、新しいプロジェクトとして開きます。残すには保存してください。</translation>
    </message>
    <message>
        <source>Open the Backup</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バックアップを開く</translation>
    </message>
    <message>
        <source>“%1” has changed on the disk. Save over it?</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」がディスク上で変更されました。上書きしますか?</translation>
    </message>
    <message>
        <source>“%1” has changed on the disk.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」がディスク上で変更されました。</translation>
    </message>
</context>
<context>
    <name>clipweave::app::ShortcutEditor</name>
    <message>
        <source>Search commands and keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コマンドとキーを検索</translation>
    </message>
    <message>
        <source>Commands</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Command</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Menu</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Click in the field and press the new keys.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>欄をクリックして新しいキーを押してください。</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新しいショートカット</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>デフォルト</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべてリセット</translation>
    </message>
    <message>
        <source>Changed.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>変更しました。</translation>
    </message>
    <message>
        <source>Changed, and taken from: %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>変更し、次から割り当てを外しました: %1。</translation>
    </message>
</context>
<context>
    <name>clipweave::app::StartPage</name>
    <message>
        <source>Start page</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スタートページ</translation>
    </message>
    <message>
        <source>Back to the Scene</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>シーンに戻る</translation>
    </message>
    <message>
        <source>Import…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Drop BVH, glTF, FBX or TaleSpire files anywhere in this window, or start from a demo.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>BVH、glTF、FBX、TaleSpire ファイルをこのウィンドウにドロップするか、デモから始めてください。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最近使ったファイル</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Actions</name>
    <message>
        <source>There is nothing for it to work on.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>対象がありません。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Audition</name>
    <message>
        <source>Auditioning “%1”. The project does not change.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」を試し再生中。プロジェクトは変更されません。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::BakeDialog</name>
    <message>
        <source>keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キー</translation>
    </message>
    <message>
        <source>worst error</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最大誤差</translation>
    </message>
    <message>
        <source>Progress</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>The furthest that any point of the body may move</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>体のどの点でも許される最大のずれ</translation>
    </message>
    <message>
        <source> mm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> mm</translation>
    </message>
    <message>
        <source>keys, from %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キー (元は %1)</translation>
    </message>
    <message>
        <source>at worst: %1, frame %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最大: %1、フレーム %2</translation>
    </message>
    <message>
        <source>Ghost: the result</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ゴースト: 結果</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>The result cannot be kept on frames %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %1 では結果を保てません。</translation>
    </message>
    <message numerus="yes">
        <source>• %1, like %n more channel(s).</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>• %1。他 %n チャンネルも同様です。</numerusform>
        </translation>
    </message>
    <message>
        <source>• %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>• %1。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::BarTool</name>
    <message>
        <source>Move Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドを移動</translation>
    </message>
    <message>
        <source>Trim Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドをトリム</translation>
    </message>
    <message>
        <source>Edit Shot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ショットを編集</translation>
    </message>
    <message>
        <source>Edit Constraint</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コンストレイントを編集</translation>
    </message>
    <message>
        <source>Ease %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 のイーズ</translation>
    </message>
    <message>
        <source>Frames %1 to %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %1～%2</translation>
    </message>
    <message>
        <source>a place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置</translation>
    </message>
    <message>
        <source>Attached to %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 にアタッチ</translation>
    </message>
    <message>
        <source>Follows %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を追従</translation>
    </message>
    <message>
        <source>Looks at %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を注視</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%2 上の %1</translation>
    </message>
    <message>
        <source>Out of reach where it is red, by up to %1 cm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>赤い部分では最大 %1 cm 届きません</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::BattlePage</name>
    <message>
        <source>Generate Battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトルを生成</translation>
    </message>
    <message>
        <source>Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>戦闘員</translation>
    </message>
    <message>
        <source>Seed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>シード</translation>
    </message>
    <message>
        <source>Teams</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>結果</translation>
    </message>
    <message>
        <source>Choosing a character suggests its clips and distances.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターを選ぶとクリップと距離が提案されます。</translation>
    </message>
    <message>
        <source>Mannequin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マネキン</translation>
    </message>
    <message>
        <source>How many in all, shared among the teams.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>総数です。各チームに配分されます。</translation>
    </message>
    <message>
        <source>Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Stand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>待機</translation>
    </message>
    <message>
        <source>Walk</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>歩き</translation>
    </message>
    <message>
        <source>Run</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>走り</translation>
    </message>
    <message>
        <source>Cheer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>歓声</translation>
    </message>
    <message>
        <source>Hide parts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>隠すパーツ</translation>
    </message>
    <message>
        <source> m</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> m</translation>
    </message>
    <message>
        <source>Distances</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>距離</translation>
    </message>
    <message>
        <source>Fight at</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>戦闘距離</translation>
    </message>
    <message>
        <source>Engage at</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>交戦距離</translation>
    </message>
    <message>
        <source>Free enemies who come this near pair off.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>相手のいない敵同士がこの距離に入ると組になります。</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>間隔</translation>
    </message>
    <message>
        <source>What walkers keep from everyone.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>移動中に全員から保つ距離です。</translation>
    </message>
    <message>
        <source>Run beyond</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>走る距離</translation>
    </message>
    <message>
        <source>Flock within</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>群れの範囲</translation>
    </message>
    <message>
        <source>How far a fighter heeds its own team.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>味方を意識する範囲です。</translation>
    </message>
    <message>
        <source>Flocking</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>群れ行動</translation>
    </message>
    <message>
        <source>Separation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>分離</translation>
    </message>
    <message>
        <source>Steer away from those who are close.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>近くの相手から離れます。</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>整列</translation>
    </message>
    <message>
        <source>Head the way that the team does.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>チームと同じ方向へ進みます。</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>結合</translation>
    </message>
    <message>
        <source>Keep to the middle of the team.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>チームの中心に寄ります。</translation>
    </message>
    <message>
        <source>Seek</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>追跡</translation>
    </message>
    <message>
        <source>Make for the nearest enemy.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最も近い敵へ向かいます。</translation>
    </message>
    <message>
        <source>Timing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>重なり</translation>
    </message>
    <message>
        <source>The length of each fade.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>各フェードの長さです。</translation>
    </message>
    <message>
        <source> frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> フレーム</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>The fight stops then, decided or not.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>決着に関係なく、この時間で戦闘を終えます。</translation>
    </message>
    <message>
        <source> s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> 秒</translation>
    </message>
    <message>
        <source>For clips that do not start and end in the same stance.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開始と終了の構えが異なるクリップ向けです。</translation>
    </message>
    <message>
        <source>Foot lock</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フットロック</translation>
    </message>
    <message>
        <source>Winning team</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>勝利チーム</translation>
    </message>
    <message>
        <source>That team wins, with losses of its own.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのチームが、損害を出しつつ勝利します。</translation>
    </message>
    <message>
        <source>As the dice fall</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>乱数まかせ</translation>
    </message>
    <message>
        <source>The scale of a duel. Each blow has its own range, from its clip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>対決の基準距離です。各打撃の間合いはクリップから決まります。</translation>
    </message>
    <message>
        <source>Further than this from a duel, spare fighters run.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>対決からこれ以上離れると、手の空いた戦闘員は走ります。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::BoneChoices</name>
    <message>
        <source>(none)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>(なし)</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::BoneMapPage</name>
    <message>
        <source>Change all clips from this rig</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このリグの全クリップを変更</translation>
    </message>
    <message>
        <source>A change makes a clip again from its source, without keys set on it since.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>変更するとクリップはソースから作り直され、後から打ったキーは失われます。</translation>
    </message>
    <message>
        <source>Guess</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>推定</translation>
    </message>
    <message>
        <source>Pair the bones again, by their roles and names.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>役割と名前からボーンを対応付け直します。</translation>
    </message>
    <message>
        <source>Load…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>読み込み…</translation>
    </message>
    <message>
        <source>Use a saved preset.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>保存したプリセットを使います。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save this map as a preset.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このマップをプリセットとして保存します。</translation>
    </message>
    <message>
        <source>Drop a clip from another rig on a character and select its strip, to see how the bones are paired.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>別のリグのクリップをキャラクターにドロップしてストリップを選ぶと、ボーンの対応が表示されます。</translation>
    </message>
    <message>
        <source>%1 follows %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は %2 に追従</translation>
    </message>
    <message>
        <source>, …</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>、…</translation>
    </message>
    <message>
        <source>Every bone that moves is bound.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>動くボーンはすべて対応済みです。</translation>
    </message>
    <message>
        <source>%1 unbound: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>未対応 %1: %2</translation>
    </message>
    <message>
        <source>Change Bone Map</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンマップを変更</translation>
    </message>
    <message>
        <source>Load Bone Map</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンマップを読み込み</translation>
    </message>
    <message>
        <source>Bone maps (*.json)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンマップ (*.json)</translation>
    </message>
    <message>
        <source>Save Bone Map</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンマップを保存</translation>
    </message>
    <message>
        <source>Keep contact</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>接触を保つ</translation>
    </message>
    <message>
        <source>Hands that touch still touch, and arms stay out of the trunk.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>触れている手は触れたままにし、腕が胴体にめり込まないようにします。</translation>
    </message>
    <message>
        <source>Arm spacing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>腕の間隔</translation>
    </message>
    <message>
        <source>Fit Arms</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>腕を調整</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::BoneNamesField</name>
    <message>
        <source>Bone name map</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン名マップ</translation>
    </message>
    <message>
        <source>None: the names stay as they are</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>なし: 名前はそのまま</translation>
    </message>
    <message>
        <source>A JSON file such as %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 のような JSON ファイル</translation>
    </message>
    <message>
        <source>Choose a Bone Name Map</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン名マップを選択</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::BonePicker</name>
    <message>
        <source>Bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン</translation>
    </message>
    <message>
        <source>All bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべてのボーン</translation>
    </message>
    <message>
        <source>Choose bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンを選択</translation>
    </message>
    <message numerus="yes">
        <source>The %n selected bone(s)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>選択中の %n ボーン</numerusform>
        </translation>
    </message>
    <message>
        <source>Bones to merge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マージするボーン</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ChannelTree</name>
    <message>
        <source>Channels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Influence</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>影響度</translation>
    </message>
    <message>
        <source>Time warp</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイムワープ</translation>
    </message>
    <message>
        <source>Location %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>Rotation %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>回転 %1</translation>
    </message>
    <message>
        <source>Euler %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>オイラー %1</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケール %1</translation>
    </message>
    <message>
        <source>All keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべてのキー</translation>
    </message>
    <message>
        <source>Morph weight</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーフウェイト</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>表示</translation>
    </message>
    <message>
        <source>Lens</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レンズ</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::CommandSearch</name>
    <message>
        <source>Search Commands</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コマンドを検索</translation>
    </message>
    <message>
        <source>Type a command, such as “split” or “export”</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「分割」「エクスポート」などのコマンドを入力</translation>
    </message>
    <message>
        <source>Command</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>一致するコマンド</translation>
    </message>
    <message>
        <source>No command has all of these words.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>これらの語をすべて含むコマンドはありません。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ConstraintForm</name>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>Target</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ターゲット %1</translation>
    </message>
    <message>
        <source>Place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置</translation>
    </message>
    <message>
        <source>Frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Ease</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>イーズ</translation>
    </message>
    <message>
        <source>Ease In</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>イーズイン</translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>イーズアウト</translation>
    </message>
    <message>
        <source>Influence</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>影響度</translation>
    </message>
    <message>
        <source>Mute</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Hold Rotation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>回転を保持</translation>
    </message>
    <message>
        <source>Snap to Socket</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ソケットにスナップ</translation>
    </message>
    <message>
        <source>A place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コンストレイント</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ContactLanes</name>
    <message>
        <source>Foot contacts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足の接地</translation>
    </message>
    <message>
        <source>Left</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>右</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::CrowdCommands</name>
    <message>
        <source>Generate Battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトルを生成</translation>
    </message>
    <message>
        <source>Makes the recipe&apos;s fight as strips, in place of the last one.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レシピの戦闘をストリップとして生成し、前回のものと置き換えます。</translation>
    </message>
    <message>
        <source>Open Recipe…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レシピを開く…</translation>
    </message>
    <message>
        <source>Save Recipe…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レシピを保存…</translation>
    </message>
    <message>
        <source>Re-roll from Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生ヘッドから再抽選</translation>
    </message>
    <message>
        <source>Plays the battle on with other dice. All before the playhead stays.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>別の乱数でバトルを続けます。再生ヘッドより前は変わりません。</translation>
    </message>
    <message>
        <source>Let This Fighter Win</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>この戦闘員を勝たせる</translation>
    </message>
    <message>
        <source>The selected fighter wins the duel at the playhead, or its next.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択中の戦闘員が、再生ヘッド位置または次の対決に勝ちます。</translation>
    </message>
    <message>
        <source>Pin Fighter</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>戦闘員を固定</translation>
    </message>
    <message>
        <source>Fighter&apos;s Previous Event</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>戦闘員の前のイベント</translation>
    </message>
    <message>
        <source>Fighter&apos;s Next Event</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>戦闘員の次のイベント</translation>
    </message>
    <message>
        <source>Save Battle Log…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトルログを保存…</translation>
    </message>
    <message>
        <source>The battle of %1 fighters lasts %2 seconds.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 人のバトルは %2 秒続きます。</translation>
    </message>
    <message>
        <source>Remove Other Characters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>他のキャラクターを削除</translation>
    </message>
    <message>
        <source>Re-roll Battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトルを再抽選</translation>
    </message>
    <message>
        <source>Choose Winner</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>勝者を選択</translation>
    </message>
    <message>
        <source>Unpin Fighter</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>戦闘員の固定を解除</translation>
    </message>
    <message>
        <source>Open Recipe</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レシピを開く</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レシピ (*.json)</translation>
    </message>
    <message>
        <source>Save Recipe</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レシピを保存</translation>
    </message>
    <message>
        <source>Save Battle Log</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトルログを保存</translation>
    </message>
    <message>
        <source>Logs (*.json)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ログ (*.json)</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>群衆</translation>
    </message>
    <message>
        <source>Battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトル</translation>
    </message>
    <message>
        <source>Direct</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>演出</translation>
    </message>
    <message>
        <source>Fill</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>配置</translation>
    </message>
    <message>
        <source>Stage a battle, direct it, or fill the scene with copies.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトルの生成や演出、コピーの大量配置を行います。</translation>
    </message>
    <message>
        <source>Battle Recipe…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトルレシピ…</translation>
    </message>
    <message>
        <source>Direct Battle…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトルを演出…</translation>
    </message>
    <message>
        <source>Random Fill…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ランダム配置…</translation>
    </message>
    <message>
        <source>The battle now lasts %1 seconds.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトルの長さは %1 秒になりました。</translation>
    </message>
    <message>
        <source>Duels of pinned fighters keep their dice.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>固定した戦闘員の決闘は同じ出目のままです。</translation>
    </message>
    <message>
        <source>The project has no battle.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトにバトルがありません。</translation>
    </message>
    <message>
        <source>No fighter of a battle is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトルの戦闘員が選択されていません。</translation>
    </message>
    <message>
        <source>A re-roll keeps the dice of this fighter&apos;s duels.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再抽選してもこの戦闘員の対決の乱数を保ちます。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::CurveActions</name>
    <message>
        <source>Dope Sheet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ドープシート</translation>
    </message>
    <message>
        <source>Graph</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Edit Influence Curve</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>影響度カーブを編集</translation>
    </message>
    <message>
        <source>Edit Time Warp Curve</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイムワープカーブを編集</translation>
    </message>
    <message>
        <source>Edit Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを編集</translation>
    </message>
    <message>
        <source>Insert Keys in Curves</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カーブにキーを挿入</translation>
    </message>
    <message>
        <source>Adds a key at the playhead to the curves of the selected channels.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択チャンネルのカーブの再生ヘッド位置にキーを追加します。</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを移動</translation>
    </message>
    <message>
        <source>Scale Keys About Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生ヘッド基準でキーをスケール</translation>
    </message>
    <message>
        <source>Copy Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーをコピー</translation>
    </message>
    <message>
        <source>Paste Keys at Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生ヘッドにキーを貼り付け</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>Nudge Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを微調整</translation>
    </message>
    <message>
        <source>Keys a Frame Earlier</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを 1 フレーム前へ</translation>
    </message>
    <message>
        <source>Keys a Frame Later</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを 1 フレーム後へ</translation>
    </message>
    <message>
        <source>Raise Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーの値を上げる</translation>
    </message>
    <message>
        <source>Lower Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーの値を下げる</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>補間</translation>
    </message>
    <message>
        <source>%1 Interpolation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>補間: %1</translation>
    </message>
    <message>
        <source>Handles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ハンドル</translation>
    </message>
    <message>
        <source>%1 Handles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ハンドル: %1</translation>
    </message>
    <message>
        <source>Continue Beyond End Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>両端のキーの外で延長</translation>
    </message>
    <message>
        <source>Hold Beyond End Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>両端のキーの外でホールド</translation>
    </message>
    <message>
        <source>Set Extrapolation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>外挿を設定</translation>
    </message>
    <message>
        <source>Select Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを選択</translation>
    </message>
    <message>
        <source>Select All Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべてのキーを選択</translation>
    </message>
    <message>
        <source>Deselect All Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーの選択を解除</translation>
    </message>
    <message>
        <source>Select Keys at Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生ヘッド位置のキーを選択</translation>
    </message>
    <message>
        <source>Select Keys up to Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生ヘッドまでのキーを選択</translation>
    </message>
    <message>
        <source>Select Keys from Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生ヘッド以降のキーを選択</translation>
    </message>
    <message>
        <source>Select Baked Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ベイク済みキーを選択</translation>
    </message>
    <message>
        <source>View Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーの表示</translation>
    </message>
    <message>
        <source>Go to Next Key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>次のキーへ移動</translation>
    </message>
    <message>
        <source>Go to Previous Key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>前のキーへ移動</translation>
    </message>
    <message>
        <source>Frame All Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべてのキーを表示</translation>
    </message>
    <message>
        <source>Frame Selected Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択キーを表示</translation>
    </message>
    <message>
        <source>Zoom In on Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーをズームイン</translation>
    </message>
    <message>
        <source>Zoom Out from Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーをズームアウト</translation>
    </message>
    <message>
        <source>Show the Whole Stack&apos;s Curve</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スタック全体のカーブを表示</translation>
    </message>
    <message>
        <source>Draws what all tracks together give, behind the strip&apos;s own curve.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>全トラックの合成結果をストリップのカーブの背後に描きます。</translation>
    </message>
    <message>
        <source>No key is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーが選択されていません。</translation>
    </message>
    <message>
        <source>No strip is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップが選択されていません。</translation>
    </message>
    <message>
        <source>Nothing has been copied.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>何もコピーされていません。</translation>
    </message>
    <message>
        <source>The graph is not on show.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>グラフが表示されていません。</translation>
    </message>
    <message>
        <source>Rotations as Euler Angles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>回転をオイラー角で表示</translation>
    </message>
    <message>
        <source>Shows and edits rotations as angles about X, Y and Z, and not as quaternions.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>回転をクォータニオンではなく X、Y、Z 軸の角度として表示・編集します。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::CurvePanel</name>
    <message>
        <source>Select or tweak a strip to see its keys.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを選択または調整するとキーが表示されます。</translation>
    </message>
    <message>
        <source>Filter bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンを絞り込み</translation>
    </message>
    <message>
        <source>List only the selected bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択中のボーンのみ表示</translation>
    </message>
    <message>
        <source>Tweaking %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を調整中</translation>
    </message>
    <message>
        <source>Strip %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ %1</translation>
    </message>
    <message>
        <source>Action %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>アクション %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>%Ln キー</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>%Ln 個選択</numerusform>
        </translation>
    </message>
    <message>
        <source>Curves</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カーブ</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::CurveSession</name>
    <message>
        <source>Paste Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを貼り付け</translation>
    </message>
    <message>
        <source>Insert Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを挿入</translation>
    </message>
    <message>
        <source>Set Interpolation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>補間を設定</translation>
    </message>
    <message>
        <source>Set Handle Type</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ハンドルタイプを設定</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::DirectPage</name>
    <message>
        <source>Duels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>対決</translation>
    </message>
    <message>
        <source>Frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Winner</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>勝者</translation>
    </message>
    <message>
        <source>Loser</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>敗者</translation>
    </message>
    <message>
        <source>Wins Duel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>勝たせる</translation>
    </message>
    <message>
        <source>Pin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>固定</translation>
    </message>
    <message>
        <source>Re-roll from Here</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ここから再抽選</translation>
    </message>
    <message>
        <source>No fighter</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>戦闘員なし</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>固定解除</translation>
    </message>
    <message>
        <source>Standing: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>生存: %1</translation>
    </message>
    <message>
        <source>Generate a battle. Then re-roll it from any frame, or choose who wins a duel. Your edits are kept.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトルを生成すると、任意のフレームからの再抽選や勝者の指定ができます。編集は保たれます。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Docks</name>
    <message>
        <source>Panels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Dock Panel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パネルをドッキング</translation>
    </message>
    <message>
        <source>Float Panel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パネルを切り離す</translation>
    </message>
    <message>
        <source>Close Panel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パネルを閉じる</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::DopeSheet</name>
    <message>
        <source>Dope sheet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ドープシート</translation>
    </message>
    <message>
        <source>Double-click to add a key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ダブルクリックでキーを追加</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::EdgeTool</name>
    <message>
        <source>Scale Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをスケール</translation>
    </message>
    <message>
        <source>Repeat Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをリピート</translation>
    </message>
    <message>
        <source>Trim Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをトリム</translation>
    </message>
    <message>
        <source>Length %1 (%2)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>長さ %1 (%2)</translation>
    </message>
    <message>
        <source>speed %1%</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>速度 %1%</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::EditCommands</name>
    <message>
        <source>Cut Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを切り取り</translation>
    </message>
    <message>
        <source>Copy Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをコピー</translation>
    </message>
    <message>
        <source>Paste Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを貼り付け</translation>
    </message>
    <message>
        <source>At the playhead, on the selected track.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択トラックの再生ヘッド位置に貼り付けます。</translation>
    </message>
    <message>
        <source>Nothing has been copied.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>何もコピーされていません。</translation>
    </message>
    <message>
        <source>Move the pointer, press the arrow keys or type frames; then click or press Enter.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポインター、矢印キー、フレーム数の入力で動かし、クリックか Enter で確定します。</translation>
    </message>
    <message>
        <source>Timing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>Move Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを移動</translation>
    </message>
    <message>
        <source>Scale Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをスケール</translation>
    </message>
    <message>
        <source>Repeat Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをリピート</translation>
    </message>
    <message>
        <source>Slip Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをスリップ</translation>
    </message>
    <message>
        <source>Rename Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ名を変更</translation>
    </message>
    <message>
        <source>No track is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックが選択されていません。</translation>
    </message>
    <message>
        <source>Rename Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラック名を変更</translation>
    </message>
    <message>
        <source>Rename Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクター名を変更</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::EditTool</name>
    <message>
        <source>Ctrl: snapping on or off · Esc: cancel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ctrl: スナップ切替 · Esc: キャンセル</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ErrorPlot</name>
    <message>
        <source>%1 mm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Error over time</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>誤差の推移</translation>
    </message>
    <message>
        <source>The furthest that any point of the body moves, frame by frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレームごとの、体の点の最大のずれ</translation>
    </message>
    <message>
        <source>Frames that would change</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>変化するフレーム</translation>
    </message>
    <message>
        <source>Tolerance %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>許容誤差 %1</translation>
    </message>
    <message>
        <source>Exact on every frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>全フレームで一致</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ExportDialog</name>
    <message>
        <source>First frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開始フレーム</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>終了フレーム</translation>
    </message>
    <message>
        <source>In place, without the root&apos;s travel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>その場 (ルートの移動なし)</translation>
    </message>
    <message>
        <source>Export</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>File</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Choose the File</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルを選択</translation>
    </message>
    <message>
        <source>Format</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>形式</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>シーン全体</translation>
    </message>
    <message>
        <source>Those with selected strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ選択中のもの</translation>
    </message>
    <message>
        <source>Characters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Playback range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生範囲</translation>
    </message>
    <message>
        <source>All strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべてのストリップ</translation>
    </message>
    <message>
        <source>Current frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>現在のフレーム</translation>
    </message>
    <message>
        <source>These frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>指定フレーム</translation>
    </message>
    <message>
        <source> fps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> fps</translation>
    </message>
    <message>
        <source>Rate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レート</translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 のみ</translation>
    </message>
    <message>
        <source>%1 edit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 編集</translation>
    </message>
    <message>
        <source>The game&apos;s, 60 fps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ゲームと同じ 60 fps</translation>
    </message>
    <message>
        <source>The project&apos;s, %L1 fps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトと同じ %L1 fps</translation>
    </message>
    <message>
        <source>The last frame is before the first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>終了フレームが開始フレームより前です。</translation>
    </message>
    <message>
        <source>Writes %L1 s of what the preview shows, with all tracks that play.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生中の全トラックを含むプレビューの内容を %L1 秒分書き出します。</translation>
    </message>
    <message>
        <source>Name the file to write.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>書き出すファイル名を指定してください。</translation>
    </message>
    <message>
        <source>The pose on screen is not keyed, so it is not in the export.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>表示中のポーズはキーがないため、エクスポートされません。</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 をエクスポート中</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>Exported %1 files to %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 個のファイルを %2 にエクスポートしました</translation>
    </message>
    <message>
        <source>Scene</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>シーン</translation>
    </message>
    <message>
        <source>This format holds one character, so each gets a file of its own: “%1” to “%2”.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>この形式には 1 体しか入らないため、キャラクターごとにファイルを作ります: 「%1」～「%2」。</translation>
    </message>
    <message>
        <source>Every clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべてのクリップ</translation>
    </message>
    <message>
        <source>Writes each clip of %1 as it is in the library, without tracks or layers: %2 in all.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 の各クリップを、トラックやレイヤーなしでライブラリのまま書き出します。合計 %2 個。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ExportListPanel</name>
    <message>
        <source>A file each</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>個別ファイル</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Export List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートリスト</translation>
    </message>
    <message>
        <source>Show Export List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートリストを表示</translation>
    </message>
    <message>
        <source>The set of clips that a game gets, with root motion, cycles and events.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ゲームに渡すクリップのセットです。ルートモーション、サイクル、イベントを含みます。</translation>
    </message>
    <message>
        <source>Export the List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リストをエクスポート</translation>
    </message>
    <message>
        <source>Reloads the clips whose files have changed, and writes every row.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルが変更されたクリップを再読み込みし、すべての行を書き出します。</translation>
    </message>
    <message>
        <source>The export list has no rows.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートリストに行がありません。</translation>
    </message>
    <message>
        <source>No row is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>行が選択されていません。</translation>
    </message>
    <message>
        <source>Remove Rows</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>行を削除</translation>
    </message>
    <message>
        <source>Move Rows</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>行を移動</translation>
    </message>
    <message>
        <source>Move Rows Up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>行を上へ</translation>
    </message>
    <message>
        <source>Move Rows Down</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>行を下へ</translation>
    </message>
    <message>
        <source>Add</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>追加</translation>
    </message>
    <message>
        <source>The foot that cycles start on</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サイクルを始める足</translation>
    </message>
    <message>
        <source>Cycles that start on the same foot blend without a stumble.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>同じ足で始まるサイクルは、つまずかずにブレンドできます。</translation>
    </message>
    <message>
        <source>Cycles start as they are</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サイクルの開始はそのまま</translation>
    </message>
    <message>
        <source>Cycles start on the left foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サイクルを左足から開始</translation>
    </message>
    <message>
        <source>Cycles start on the right foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サイクルを右足から開始</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Where the list is written</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リストの書き出し先</translation>
    </message>
    <message>
        <source>Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>glTF or FBX (*.glb *.gltf *.fbx)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>glTF または FBX (*.glb *.gltf *.fbx)</translation>
    </message>
    <message>
        <source>Exporting the list</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リストをエクスポート中</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n clip(s) to “%1”.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>%n 個のクリップを「%1」にエクスポートしました。</numerusform>
        </translation>
    </message>
    <message>
        <source> fps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> fps</translation>
    </message>
    <message>
        <source>The program that an FBX is for</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>FBX の対象プログラム</translation>
    </message>
    <message>
        <source>Gives an FBX that program&apos;s unit and axes. A glTF is the same for all.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>FBX をそのプログラムの単位と軸にします。glTF はどれでも同じです。</translation>
    </message>
    <message>
        <source>For any program</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>任意のプログラム用</translation>
    </message>
    <message>
        <source>For Unity</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unity 用</translation>
    </message>
    <message>
        <source>For Unreal</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unreal 用</translation>
    </message>
    <message>
        <source>For Blender</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Blender 用</translation>
    </message>
    <message>
        <source>Samples a second</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>毎秒のサンプル数</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ExportPage</name>
    <message>
        <source>As the skeleton came in</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケルトンの読み込み時と同じ</translation>
    </message>
    <message>
        <source>Unit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>単位</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上方向の軸</translation>
    </message>
    <message>
        <source> mm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> mm</translation>
    </message>
    <message>
        <source>None: a key on every frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>なし: 全フレームにキー</translation>
    </message>
    <message>
        <source>With mesh and materials</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メッシュとマテリアルを含む</translation>
    </message>
    <message>
        <source>Drops keys while no point of the body moves further.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>体のどの点もこれ以上ずれない範囲でキーを削減します。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>Takes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>テイク</translation>
    </message>
    <message>
        <source> s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> 秒</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>A single pose: the first frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>単一ポーズ: 開始フレーム</translation>
    </message>
    <message>
        <source>Absolute angles, for a mini&apos;s own rig</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>絶対角度 (ミニ独自のリグ用)</translation>
    </message>
    <message>
        <source>From the idle pose and back, so that the mini does not snap.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ミニの姿勢が飛ばないよう、待機ポーズとの間をつなぎます。</translation>
    </message>
    <message>
        <source>Ease</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>イーズ</translation>
    </message>
    <message>
        <source>Idle pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>待機ポーズ</translation>
    </message>
    <message>
        <source>Bone names</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン名</translation>
    </message>
    <message>
        <source>The rest pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レストポーズ</translation>
    </message>
    <message>
        <source>Bones only: the figure on screen is a stand-in</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンのみ (画面上の人形は代役です)</translation>
    </message>
    <message>
        <source>Any program</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>任意のプログラム</translation>
    </message>
    <message>
        <source>Second Life: its joints, inches and reference frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Second Life: 専用の関節、インチ、基準フレーム</translation>
    </message>
    <message>
        <source>For</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>対象</translation>
    </message>
    <message>
        <source>Compress with meshopt</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>meshopt で圧縮</translation>
    </message>
    <message>
        <source>A much smaller file, within the tolerance. The program that opens it must know EXT_meshopt_compression.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>許容誤差内でファイルが大幅に小さくなります。開くプログラムは EXT_meshopt_compression に対応している必要があります。</translation>
    </message>
    <message>
        <source>Any program: as its FBX came in, or cm and Y up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>任意のプログラム: 元の FBX と同じ、または cm・Y アップ</translation>
    </message>
    <message>
        <source>Unity: metres, Y up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unity: メートル、Y アップ</translation>
    </message>
    <message>
        <source>Unreal: centimetres, Z up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unreal: センチメートル、Z アップ</translation>
    </message>
    <message>
        <source>Blender: metres, Z up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Blender: メートル、Z アップ</translation>
    </message>
    <message>
        <source>Also both characters in one file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>両キャラクターを 1 ファイルにも書き出す</translation>
    </message>
    <message>
        <source>With travel and crouches, off the mini&apos;s base</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>移動やしゃがみを含める（ミニの台座から離れます）</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ExportRowsModel</name>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>Plays</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生内容</translation>
    </message>
    <message>
        <source>Loop</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Root</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ルート</translation>
    </message>
    <message>
        <source>Travel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>移動</translation>
    </message>
    <message>
        <source>Turn</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>旋回</translation>
    </message>
    <message>
        <source>Height</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Speed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>速度</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>旋回速度</translation>
    </message>
    <message>
        <source>Events</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Closes the cycle. Of a take that is no cycle yet, the best one in it is exported.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サイクルを閉じます。まだサイクルでないテイクでは、その中の最良のサイクルを書き出します。</translation>
    </message>
    <message>
        <source>The parts of the path that go on the root bone, or are taken out.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ルートボーンに移す、または取り除く経路の成分です。</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>Clip %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ %1</translation>
    </message>
    <message>
        <source>Strip %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ %1</translation>
    </message>
    <message>
        <source>Frames %L1 to %L2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %L1～%L2</translation>
    </message>
    <message>
        <source>%L1 m/s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%L1 m/s</translation>
    </message>
    <message>
        <source>%L1°/s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%L1°/s</translation>
    </message>
    <message>
        <source>Double-click a clip or a range to choose its frames, as FIRST:LAST.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップや範囲をダブルクリックし、フレームを 最初:最後 の形で指定します。</translation>
    </message>
    <message>
        <source>%L1 to %L2 of %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%3 の %L1～%L2</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ExportRowsView</name>
    <message>
        <source>Rows of the export list</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートリストの行</translation>
    </message>
    <message>
        <source>Each row becomes one animation for a game. Drop clips here, or select strips and add them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>各行がゲーム用の 1 つのアニメーションになります。ここにクリップをドロップするか、ストリップを選んで追加してください。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::FacePanel</name>
    <message>
        <source>These morphs are empty in the character&apos;s file, so they move nothing.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>これらのモーフはキャラクターのファイル内で空のため、何も動かしません。</translation>
    </message>
    <message>
        <source>A character with morph targets has a slider here for each, such as a smile or a blink.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーフターゲットを持つキャラクターでは、笑顔やまばたきなどのスライダーがここに表示されます。</translation>
    </message>
    <message>
        <source>Search morphs</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーフを検索</translation>
    </message>
    <message>
        <source>In use</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Lists only the morphs that are not at rest, and the selected ones.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>初期値でないモーフと選択中のモーフだけを表示します。</translation>
    </message>
    <message>
        <source>Morph weights</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーフのウェイト</translation>
    </message>
    <message>
        <source>Reset</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Puts the listed morphs back to rest. Delete does so for the selected ones.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>表示中のモーフを初期値に戻します。Delete キーでは選択中のものを戻します。</translation>
    </message>
    <message>
        <source>Face</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フェイス</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::FeetPage</name>
    <message>
        <source>Foot lock</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フットロック</translation>
    </message>
    <message>
        <source>Pins planted feet through this strip and the fade into it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このストリップと直前のフェードで、接地した足を固定します。</translation>
    </message>
    <message>
        <source>Detect Again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再検出</translation>
    </message>
    <message>
        <source>Drag from an empty place to plant a foot, and from a bar to lift it. Every strip of this clip shares its contacts.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>空き部分からドラッグで接地、バーからドラッグで解除します。接地はこのクリップの全ストリップで共有されます。</translation>
    </message>
    <message>
        <source>Detect Contacts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>接地を検出</translation>
    </message>
    <message>
        <source>Plant Foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足を接地</translation>
    </message>
    <message>
        <source>Lift Foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>接地を解除</translation>
    </message>
    <message>
        <source>Select a clip strip, to see and correct when its feet are planted.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップのストリップを選ぶと、足の接地を確認・修正できます。</translation>
    </message>
    <message>
        <source>No legs were found in this skeleton. Choose them under Motion &gt; Bone Roles.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このスケルトンに脚が見つかりません。モーション &gt; ボーンの役割 で指定してください。</translation>
    </message>
    <message>
        <source>Contacts of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 の接地</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::FillPage</name>
    <message>
        <source>Add Copies</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コピーを追加</translation>
    </message>
    <message>
        <source> frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> フレーム</translation>
    </message>
    <message>
        <source> m</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> m</translation>
    </message>
    <message>
        <source>All</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべて</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Copies</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コピー数</translation>
    </message>
    <message>
        <source>Clips each</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>各クリップ数</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>重なり</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Seed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>シード</translation>
    </message>
    <message>
        <source>Weights of the clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップのウェイト</translation>
    </message>
    <message>
        <source>Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Weight</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>Copies of %1, each with clips drawn at random.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 のコピーに、ランダムなクリップを割り当てます。</translation>
    </message>
    <message>
        <source>Add a character to copy.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コピーするキャラクターを追加してください。</translation>
    </message>
    <message>
        <source>Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::FrameTool</name>
    <message>
        <source>Frame %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %1</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::GraphView</name>
    <message>
        <source>Graph editor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>グラフエディター</translation>
    </message>
    <message>
        <source>Whole stack</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スタック全体</translation>
    </message>
    <message>
        <source>Own curve</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>自身のカーブ</translation>
    </message>
    <message>
        <source>Double-click to add a key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ダブルクリックでキーを追加</translation>
    </message>
    <message>
        <source>After Clean Up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリーンアップ後</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::HeaderView</name>
    <message>
        <source>Tracks</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラック</translation>
    </message>
    <message>
        <source>pinned</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>固定</translation>
    </message>
    <message>
        <source>Fold or unfold</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>折りたたみ/展開</translation>
    </message>
    <message>
        <source>Add a track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックを追加</translation>
    </message>
    <message>
        <source>Push down: turn the action into a strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プッシュダウン: アクションをストリップにします</translation>
    </message>
    <message>
        <source>Mute</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Solo: play only the solo tracks</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ソロ: ソロのトラックのみ再生</translation>
    </message>
    <message>
        <source>Lock against edits</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>編集をロック</translation>
    </message>
    <message>
        <source>Reorder Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックを並べ替え</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ImportDialog</name>
    <message>
        <source>Import</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>インポート</translation>
    </message>
    <message>
        <source>What was found in the files</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルの検出内容</translation>
    </message>
    <message>
        <source>Keep the height, even if the feet are off the floor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足が床から離れていても高さを保つ</translation>
    </message>
    <message>
        <source>Import the mesh</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メッシュをインポート</translation>
    </message>
    <message>
        <source>Read buffers and images outside the file&apos;s folder</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フォルダー外のバッファーと画像も読み込む</translation>
    </message>
    <message>
        <source>Angles are absolute, not from the rest pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>角度はレストポーズ基準でなく絶対値</translation>
    </message>
    <message>
        <source>Bone names</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン名</translation>
    </message>
    <message>
        <source>Raw: keep the file&apos;s unit, axes and every frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>無変換: ファイルの単位、軸、全フレームを保つ</translation>
    </message>
    <message>
        <source>As suits the file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルに合わせる</translation>
    </message>
    <message>
        <source>As strips of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 のストリップとして</translation>
    </message>
    <message>
        <source>As a new character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新規キャラクターとして</translation>
    </message>
    <message>
        <source>Into the library only</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ライブラリのみ</translation>
    </message>
    <message>
        <source>Add</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>追加</translation>
    </message>
    <message>
        <source>Detect</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>自動検出</translation>
    </message>
    <message>
        <source>Unit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>単位</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上方向の軸</translation>
    </message>
    <message>
        <source> fps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> fps</translation>
    </message>
    <message>
        <source>Rate of the file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルのレート</translation>
    </message>
    <message>
        <source>Drop it: it is a T-pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>除く: T ポーズのため</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>残す</translation>
    </message>
    <message>
        <source>First frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開始フレーム</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>1 clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>1 クリップ</translation>
    </message>
    <message>
        <source>%1 clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 クリップ</translation>
    </message>
    <message>
        <source>Second Life: inches, and a reference frame first</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Second Life: インチ、先頭に基準フレーム</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::JobBar</name>
    <message>
        <source>Progress</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、他 %2 件</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::JoinPage</name>
    <message>
        <source>Foot lock</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フットロック</translation>
    </message>
    <message>
        <source>Take Join</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このつなぎを適用</translation>
    </message>
    <message>
        <source> frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> フレーム</translation>
    </message>
    <message>
        <source>Best cut points</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最適なカット位置</translation>
    </message>
    <message>
        <source>Select a strip that has a neighbour on its track, to see how well they join and where to cut them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>同じトラックに隣があるストリップを選ぶと、つなぎの質とカット位置が表示されます。</translation>
    </message>
    <message>
        <source>%1 into %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 から %2 へ</translation>
    </message>
    <message>
        <source>They do not touch yet.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>まだ接していません。</translation>
    </message>
    <message>
        <source>Good</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>良好</translation>
    </message>
    <message>
        <source>Fair</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>普通</translation>
    </message>
    <message>
        <source>Poor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>不良</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>With a bridge:</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ブリッジを使う:</translation>
    </message>
    <message>
        <source>Best cut</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最適なカット</translation>
    </message>
    <message>
        <source>Kind of join</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>つなぎの種類</translation>
    </message>
    <message>
        <source>Length of the join</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>つなぎの長さ</translation>
    </message>
    <message>
        <source>Lets the strips be trimmed to where they join best.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最もよくつながる位置でストリップをトリムできるようにします。</translation>
    </message>
    <message>
        <source>Pins planted feet through the later strip, and through a plain fade.
A natural join holds them itself.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>後のストリップと単純なフェードの間、接地した足を固定します。
自然なつなぎは自動で足を保持します。</translation>
    </message>
    <message>
        <source>Best length</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最適な長さ</translation>
    </message>
    <message>
        <source>It would pass for capture.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャプチャとして通用します。</translation>
    </message>
    <message>
        <source>No trim</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トリムなし</translation>
    </message>
    <message>
        <source>Second strip %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>後のストリップ %1</translation>
    </message>
    <message>
        <source>First strip %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>前のストリップ %1</translation>
    </message>
    <message>
        <source>First %1, second %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>前 %1、後 %2</translation>
    </message>
    <message>
        <source>%1 frames long</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>長さ %1 フレーム</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::KeyControls</name>
    <message>
        <source>Keying set</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーイングセット</translation>
    </message>
    <message>
        <source>Keying set: which channels a key writes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーイングセット: キーを打つチャンネル</translation>
    </message>
    <message>
        <source>Changed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>変更分</translation>
    </message>
    <message>
        <source>Location</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>回転</translation>
    </message>
    <message>
        <source>Scale</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Whole</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>全体</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>減衰</translation>
    </message>
    <message>
        <source>Falloff: the frames to each side over which a key eases in and out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>減衰: キーがイーズイン/アウトする前後のフレーム数</translation>
    </message>
    <message>
        <source>Falloff </source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>減衰 </translation>
    </message>
    <message>
        <source>No falloff</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>減衰なし</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::KeyDestinationBadge</name>
    <message>
        <source>The pose on screen is not keyed yet.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>表示中のポーズにはまだキーがありません。</translation>
    </message>
    <message>
        <source>Keys go to “%1” on %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キー先: %2 の「%1」</translation>
    </message>
    <message>
        <source>Keys go to “%1” on %2, upper tracks off</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キー先: %2 の「%1」、上のトラックはオフ</translation>
    </message>
    <message>
        <source>Keys go to the action of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キー先: %1 のアクション</translation>
    </message>
    <message>
        <source>Nothing to key yet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーの対象がありません</translation>
    </message>
    <message>
        <source>Keys go to “%1” and all users of its clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーの行き先: 「%1」とそのクリップを使うすべて</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::KeyFields</name>
    <message>
        <source>Constant</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>一定</translation>
    </message>
    <message>
        <source>Linear</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リニア</translation>
    </message>
    <message>
        <source>Bezier</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ベジェ</translation>
    </message>
    <message>
        <source>Free</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フリー</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>整列</translation>
    </message>
    <message>
        <source>Auto</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Value</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>値</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>補間</translation>
    </message>
    <message>
        <source>Handles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ハンドル</translation>
    </message>
    <message>
        <source>Where the first selected key is in the scene. The others move with it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最初の選択キーのシーン上の位置です。他のキーも一緒に動きます。</translation>
    </message>
    <message>
        <source>The value of the first selected key. Typing one gives it to all.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最初の選択キーの値です。入力するとすべてに適用されます。</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを移動</translation>
    </message>
    <message>
        <source>Set Key Value</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーの値を設定</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::KeyView</name>
    <message>
        <source>Move Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを移動</translation>
    </message>
    <message>
        <source>Move by %1 frames   Ctrl: no snapping   Type a number   Esc: cancel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 フレーム移動   Ctrl: スナップなし   数値入力   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Move by %1 frames and %2   Shift, X or Y: one axis   Ctrl: no snapping   Esc: cancel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 フレーム、値 %2 移動   Shift、X、Y: 軸を限定   Ctrl: スナップなし   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーをスケール</translation>
    </message>
    <message>
        <source>Scale values by %1   Type a number   Esc: cancel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>値を %1 倍   数値入力   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Scale by %1 about frame %2   Ctrl: no snapping   Type a number   Esc: cancel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %2 を基準に %1 倍   Ctrl: スナップなし   数値入力   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Move Handle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ハンドルを移動</translation>
    </message>
    <message>
        <source>Shift: level   Esc: cancel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Shift: 水平   Esc: キャンセル</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Keyer</name>
    <message>
        <source>There is nothing to key. Pose or select a bone first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーの対象がありません。先にボーンを動かすか選択してください。</translation>
    </message>
    <message>
        <source>Key Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズにキーを打つ</translation>
    </message>
    <message numerus="yes">
        <source>Keyed %n channel(s) at frame %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>フレーム %1 で %n チャンネルにキーを打ちました</numerusform>
        </translation>
    </message>
    <message>
        <source>Key on New Layer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新規レイヤーにキー</translation>
    </message>
    <message>
        <source>Nothing was keyed: %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーは打たれませんでした: %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n more channel(s) cannot be reached.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>他 %n チャンネルにも届きません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Select its bar on the timeline, and move its target, trim it or mute it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイムラインでそのバーを選択し、ターゲットを動かすか、トリムまたはミュートしてください。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::LanePainter</name>
    <message>
        <source>Drop motion files here, or clips from the library</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーションファイルやライブラリのクリップをここにドロップ</translation>
    </message>
    <message>
        <source>No character or team has that name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>その名前のキャラクターやチームはありません</translation>
    </message>
    <message>
        <source>Drop a clip here from the library, or a motion file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ライブラリのクリップやモーションファイルをここにドロップ</translation>
    </message>
    <message>
        <source>The action has no keys yet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>アクションにはまだキーがありません</translation>
    </message>
    <message>
        <source>%1, influence %2%</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、影響度 %2%</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::LibraryModel</name>
    <message>
        <source>This project</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このプロジェクト</translation>
    </message>
    <message>
        <source>Looking for clips in %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 のクリップを検索中</translation>
    </message>
    <message>
        <source>The library lists only %L1 of the files in “%2”.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ライブラリには「%2」のファイルのうち %L1 個のみ表示されます。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::LibraryPanel</name>
    <message>
        <source>Library</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Add Folder to Library…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フォルダーをライブラリに追加…</translation>
    </message>
    <message>
        <source>Lists the motion files in a folder and below it, in every project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フォルダー以下のモーションファイルを、すべてのプロジェクトで一覧表示します。</translation>
    </message>
    <message>
        <source>Add Folder to Library</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フォルダーをライブラリに追加</translation>
    </message>
    <message>
        <source>Search Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを検索</translation>
    </message>
    <message>
        <source>Read Folders Again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フォルダーを再読み込み</translation>
    </message>
    <message>
        <source>Audition Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを試し再生</translation>
    </message>
    <message>
        <source>Plays the selected clip on the selected character, without changing the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトを変更せず、選択クリップを選択キャラクターで再生します。</translation>
    </message>
    <message>
        <source>Add Clip to Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップをトラックに追加</translation>
    </message>
    <message>
        <source>Puts the selected clips after the last strip of the selected track.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択クリップを、選択トラックの最後のストリップの後に置きます。</translation>
    </message>
    <message>
        <source>Colour Clip…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップの色を変更…</translation>
    </message>
    <message>
        <source>Colour Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップの色を変更</translation>
    </message>
    <message>
        <source>Delete Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを削除</translation>
    </message>
    <message>
        <source>Takes the clip out of the project, with every strip that plays it. Its file stays.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップとそれを使う全ストリップをプロジェクトから除きます。ファイルは残ります。</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを検索</translation>
    </message>
    <message>
        <source>No clip has that in its name.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>その名前を含むクリップはありません。</translation>
    </message>
    <message>
        <source>Imported clips are listed here. Add a folder to browse its files, then drag one onto a track.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>インポートしたクリップの一覧です。フォルダーを追加し、ファイルをトラックへドラッグできます。</translation>
    </message>
    <message>
        <source>Remove “%1” from Library</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」をライブラリから除く</translation>
    </message>
    <message>
        <source>The strips that played the clip were deleted with it. Undo brings them back.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを使うストリップも削除されました。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>No clip is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップが選択されていません。</translation>
    </message>
    <message>
        <source>No clip of the project is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトのクリップが選択されていません。</translation>
    </message>
    <message>
        <source>Select a strip to see the clips that follow well from it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを選ぶと、その後にうまく続くクリップが表示されます。</translation>
    </message>
    <message>
        <source>Reading the clips…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを読み込み中…</translation>
    </message>
    <message>
        <source>No clip moves like that.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのように動くクリップはありません。</translation>
    </message>
    <message>
        <source>Search by motion</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>動きで検索</translation>
    </message>
    <message>
        <source>Any motion</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべての動き</translation>
    </message>
    <message>
        <source>Follows the strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップに続く</translation>
    </message>
    <message>
        <source>Clips that follow well from the selected strip, the best first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択中のストリップにうまく続くクリップを、良い順に表示します。</translation>
    </message>
    <message>
        <source>Sort clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを並べ替え</translation>
    </message>
    <message>
        <source>As listed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>登録順</translation>
    </message>
    <message>
        <source>By length</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>長さ順</translation>
    </message>
    <message>
        <source>By speed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>速度順</translation>
    </message>
    <message>
        <source>Replace Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを置換</translation>
    </message>
    <message>
        <source>Swaps the clip that is selected in the library under the selected strip, and keeps its edits.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択中のストリップのクリップを、編集を保ったままライブラリで選択中のものに差し替えます。</translation>
    </message>
    <message>
        <source>Select a strip, and a clip in the library.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップと、ライブラリのクリップを選択してください。</translation>
    </message>
    <message>
        <source>Add Clips to Export List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップをエクスポートリストに追加</translation>
    </message>
    <message>
        <source>Tag Clips…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップにタグ付け…</translation>
    </message>
    <message>
        <source>Gives the selected clips words that the search finds.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択中のクリップに検索用の語を付けます。</translation>
    </message>
    <message>
        <source>Tag Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップにタグ付け</translation>
    </message>
    <message>
        <source>Tags, with spaces between</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タグ（スペース区切り）</translation>
    </message>
    <message>
        <source>Makes a row of each clip that is selected in the library, for the selected character.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ライブラリで選択中の各クリップを、選択中のキャラクターの行にします。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::LibraryView</name>
    <message>
        <source>Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>読み込めません</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>%L1 fps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%L1 fps</translation>
    </message>
    <message>
        <source>%L1 m/s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%L1 m/s</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::LoopPage</name>
    <message>
        <source> s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Cycle of %1 s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 秒のサイクル</translation>
    </message>
    <message>
        <source>Frames %1 to %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %1～%2</translation>
    </message>
    <message>
        <source>Ends differ by %1 cm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>両端の差 %1 cm</translation>
    </message>
    <message>
        <source>Shortest cycle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最短サイクル</translation>
    </message>
    <message>
        <source>Longest cycle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最長サイクル</translation>
    </message>
    <message>
        <source>Make Loop</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ループを作成</translation>
    </message>
    <message>
        <source>To fill the strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを埋める</translation>
    </message>
    <message>
        <source>Straight if it nearly is</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ほぼ直進なら直進</translation>
    </message>
    <message>
        <source>Straight</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>直進</translation>
    </message>
    <message>
        <source>Keeps its turn</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>旋回を保つ</translation>
    </message>
    <message>
        <source>Best cycles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最適なサイクル</translation>
    </message>
    <message>
        <source>to</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>～</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サイクル</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リピート</translation>
    </message>
    <message>
        <source>Path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>経路</translation>
    </message>
    <message>
        <source>Select a clip strip, to find a cycle in it that repeats with no seam.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップのストリップを選ぶと、継ぎ目なく繰り返せるサイクルを探します。</translation>
    </message>
    <message>
        <source>Cycles in %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 のサイクル</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::MaskPage</name>
    <message>
        <source>Upper Body</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上半身</translation>
    </message>
    <message>
        <source>Lower Body</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>下半身</translation>
    </message>
    <message>
        <source>Left Arm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>左腕</translation>
    </message>
    <message>
        <source>Right Arm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>右腕</translation>
    </message>
    <message>
        <source>Head</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>頭</translation>
    </message>
    <message>
        <source>And below</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>子も含む</translation>
    </message>
    <message>
        <source>Custom</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Whole Body</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>全身</translation>
    </message>
    <message>
        <source>Bones and their weights</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンとウェイト</translation>
    </message>
    <message>
        <source>Weight of the selected bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択ボーンのウェイト</translation>
    </message>
    <message>
        <source>%</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%</translation>
    </message>
    <message>
        <source>A change to a bone also applies to all bones below it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンへの変更は、その下の全ボーンにも適用されます。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>対象</translation>
    </message>
    <message>
        <source>Weight</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>Select a strip, to choose which bones it moves. The tracks below it move the rest.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを選び、動かすボーンを指定します。残りは下のトラックが動かします。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Set Mask</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マスクを設定</translation>
    </message>
    <message>
        <source>In the character&apos;s space</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクター空間</translation>
    </message>
    <message>
        <source>The bones keep the lean and swing of this clip&apos;s own hips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンはこのクリップ自身の腰の傾きと振れを保ちます。</translation>
    </message>
    <message>
        <source>Mesh parts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メッシュパーツ</translation>
    </message>
    <message>
        <source>Morphs</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーフ</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::MergeActions</name>
    <message>
        <source>Strips cannot be merged in tweak mode.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>調整モードではストリップをマージできません。</translation>
    </message>
    <message>
        <source>Leave Tweak Mode and Merge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>調整モードを終了してマージ</translation>
    </message>
    <message>
        <source>There are no strips to merge.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マージするストリップがありません。</translation>
    </message>
    <message>
        <source>Merge to New Track…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新規トラックにマージ…</translation>
    </message>
    <message>
        <source>Bakes the selected strips, or all of them, into one. The result stays the same.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択中またはすべてのストリップを 1 つにベイクします。結果は変わりません。</translation>
    </message>
    <message>
        <source>Convert…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>変換…</translation>
    </message>
    <message>
        <source>Gives a strip another blend mode or influence, with no visible change.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>見た目を変えずに、ストリップのブレンドモードや影響度を変えます。</translation>
    </message>
    <message>
        <source>Simplify…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>単純化…</translation>
    </message>
    <message>
        <source>Fits few keys to a clip, within a tolerance in millimetres.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ミリ単位の許容誤差内で、クリップを少ないキーで近似します。</translation>
    </message>
    <message>
        <source>This takes exactly one strip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップがちょうど 1 つ必要です。</translation>
    </message>
    <message>
        <source>The project has no clips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトにクリップがありません。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::MergeDialog</name>
    <message>
        <source>Merge to New Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新規トラックにマージ</translation>
    </message>
    <message>
        <source>Convert Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを変換</translation>
    </message>
    <message>
        <source>Merge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マージ</translation>
    </message>
    <message>
        <source>Convert</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>変換</translation>
    </message>
    <message>
        <source>Merged</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マージ済み</translation>
    </message>
    <message>
        <source>Reduce, to within</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>削減、許容誤差</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>%1、他 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ</translation>
    </message>
    <message>
        <source>Blend</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>Influence</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>影響度</translation>
    </message>
    <message>
        <source>Influence </source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>影響度 </translation>
    </message>
    <message>
        <source>Above or below</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上か下か</translation>
    </message>
    <message>
        <source>Above</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上</translation>
    </message>
    <message>
        <source>Below</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>下</translation>
    </message>
    <message>
        <source>Beside which track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>基準のトラック</translation>
    </message>
    <message>
        <source>the selection</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択範囲</translation>
    </message>
    <message>
        <source>New track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新規トラック</translation>
    </message>
    <message>
        <source>Bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン</translation>
    </message>
    <message>
        <source>Location</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>回転</translation>
    </message>
    <message>
        <source>Scale</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Properties</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Fits few Bezier keys. Without it, every frame is kept exactly.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>少数のベジェキーで近似します。オフの場合は全フレームを正確に保ちます。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キー</translation>
    </message>
    <message>
        <source>%1 converted</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 変換済み</translation>
    </message>
    <message>
        <source> %</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> %</translation>
    </message>
    <message>
        <source>Use %1 at %2 % influence, above %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%3 の上で %1、影響度 %2 % を使う</translation>
    </message>
    <message>
        <source>Use %1 at %2 % influence, below %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%3 の下で %1、影響度 %2 % を使う</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::MorphSliders</name>
    <message>
        <source>“%1” moves no vertex.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は頂点を動かしません。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::MotionDocks</name>
    <message>
        <source>Motion tools</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーションツール</translation>
    </message>
    <message>
        <source>Join</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>つなぎ</translation>
    </message>
    <message>
        <source>Best Join…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最適なつなぎ…</translation>
    </message>
    <message>
        <source>See how well two strips join, and pick the best cut points.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>2 つのストリップのつなぎを確認し、最適なカット位置を選びます。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Find Loop…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ループを検索…</translation>
    </message>
    <message>
        <source>Pick a cycle from the strip, and repeat it with no seam.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップからサイクルを選び、継ぎ目なく繰り返します。</translation>
    </message>
    <message>
        <source>Feet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足</translation>
    </message>
    <message>
        <source>Foot Contacts…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足の接地…</translation>
    </message>
    <message>
        <source>Correct when each foot is planted.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>各足の接地タイミングを修正します。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Edit Mask…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マスクを編集…</translation>
    </message>
    <message>
        <source>Choose which bones the strip moves, and how much.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップが動かすボーンとその度合いを選びます。</translation>
    </message>
    <message>
        <source>Motion</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーション</translation>
    </message>
    <message>
        <source>Rig tools</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リグツール</translation>
    </message>
    <message>
        <source>Bone Map</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンマップ</translation>
    </message>
    <message>
        <source>Bone Map…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンマップ…</translation>
    </message>
    <message>
        <source>See and correct how a clip from another rig was retargeted.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>別のリグのクリップのリターゲットを確認・修正します。</translation>
    </message>
    <message>
        <source>Roles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>役割</translation>
    </message>
    <message>
        <source>Bone Roles…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンの役割…</translation>
    </message>
    <message>
        <source>Say which bones are the character&apos;s hips, legs and arms.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>どのボーンが腰、脚、腕かを指定します。</translation>
    </message>
    <message>
        <source>Rig</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リグ</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::MoveTool</name>
    <message>
        <source>Move Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを移動</translation>
    </message>
    <message>
        <source>Start %1 (%2)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開始 %1 (%2)</translation>
    </message>
    <message>
        <source>fade %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フェード %1</translation>
    </message>
    <message>
        <source>in step</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>歩調一致</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::NoticeCards</name>
    <message>
        <source>Close this message</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このメッセージを閉じる</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Notices</name>
    <message>
        <source>… and %1 more</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>… 他 %1 件</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ObjectForm</name>
    <message>
        <source>Tilt</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>チルト</translation>
    </message>
    <message>
        <source>Roll</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Lens</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レンズ</translation>
    </message>
    <message>
        <source>Prop or Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>小道具またはカメラ</translation>
    </message>
    <message>
        <source>Size</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サイズ</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::OfferList</name>
    <message>
        <source>Searching…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>検索中…</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::OperationDialog</name>
    <message>
        <source>Yes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>いいえ</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::OutcomeList</name>
    <message>
        <source>Later team</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>後のチーム</translation>
    </message>
    <message>
        <source>Earlier team</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>先のチーム</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 kills</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 が倒す</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>結果</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>攻撃側</translation>
    </message>
    <message>
        <source>Attack</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リアクション</translation>
    </message>
    <message>
        <source>It is a death</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>死亡する</translation>
    </message>
    <message>
        <source>Weight</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ウェイト</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Outliner</name>
    <message>
        <source>Bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン</translation>
    </message>
    <message>
        <source>The selected character&apos;s bones are listed here.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択キャラクターのボーンがここに表示されます。</translation>
    </message>
    <message>
        <source>Search bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンを検索</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PartsPanel</name>
    <message>
        <source>Parts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Choose Parts…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パーツを選択…</translation>
    </message>
    <message>
        <source>Chooses what the character holds, and which parts of its mesh show.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターの持ち物と、表示するメッシュのパーツを選びます。</translation>
    </message>
    <message>
        <source>The parts of the selected character&apos;s mesh are listed here.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択中のキャラクターのメッシュのパーツがここに表示されます。</translation>
    </message>
    <message>
        <source>Several things</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>複数の物</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>左手</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>右手</translation>
    </message>
    <message>
        <source>Mesh parts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メッシュパーツ</translation>
    </message>
    <message>
        <source>Part</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Shows now</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>現在表示</translation>
    </message>
    <message>
        <source>A part with no tick is neither drawn nor exported.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>チェックのないパーツは描画もエクスポートもされません。</translation>
    </message>
    <message>
        <source>Change this and key it, to hide or show a part from this frame on.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>変更してキーを打つと、このフレーム以降パーツを表示・非表示にできます。</translation>
    </message>
    <message>
        <source>“%1” holds several things in one hand.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は片手に複数の物を持っています。</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パーツ %1</translation>
    </message>
    <message>
        <source>Its file hides it, unless a clip shows it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップが表示しない限り、ファイルの設定で非表示です。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PathActions</name>
    <message>
        <source>Draw Path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスを描く</translation>
    </message>
    <message>
        <source>Click points on the floor, and the character walks through them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>床の点をクリックすると、キャラクターがそこを通って歩きます。</translation>
    </message>
    <message>
        <source>Bend Along Path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスに沿って曲げる</translation>
    </message>
    <message>
        <source>Click points on the floor, and the selected strip travels through them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>床の点をクリックすると、選択中のストリップがそこを通ります。</translation>
    </message>
    <message>
        <source>Select a Replace strip that travels.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>移動を伴う置換ストリップを選択してください。</translation>
    </message>
    <message>
        <source>Select a path first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>先にパスを選択してください。</translation>
    </message>
    <message>
        <source>Add Path Point</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスの点を追加</translation>
    </message>
    <message>
        <source>After the picked point. With no path selected it begins one.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択中の点の後に追加します。パスが未選択なら新しく始めます。</translation>
    </message>
    <message>
        <source>Delete Path Point</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスの点を削除</translation>
    </message>
    <message>
        <source>Path Clips…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスのクリップ…</translation>
    </message>
    <message>
        <source>Chooses the clips in which the path&apos;s steps are searched for.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスの歩みを探すクリップを選びます。</translation>
    </message>
    <message>
        <source>Select a character first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>先にキャラクターを選択してください。</translation>
    </message>
    <message>
        <source>Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Path Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスのクリップ</translation>
    </message>
    <message>
        <source>The ticked clips are searched for starts, strides, turns and stops. With none ticked, all that walk, run or stand are.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>チェックしたクリップから、歩き出し、歩み、方向転換、停止を探します。チェックがなければ、歩く・走る・立つクリップすべてが対象です。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PathForm</name>
    <message>
        <source>Path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>経路</translation>
    </message>
    <message>
        <source>Point</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>点</translation>
    </message>
    <message>
        <source>Add a point after this one</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>この後に点を追加</translation>
    </message>
    <message>
        <source>Delete this point</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>この点を削除</translation>
    </message>
    <message>
        <source>Follow the floor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>床に沿う</translation>
    </message>
    <message>
        <source>Choose the clips that are searched</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>探すクリップを選択</translation>
    </message>
    <message>
        <source>Solve the whole path again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パス全体を解き直す</translation>
    </message>
    <message>
        <source> of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> / %1</translation>
    </message>
    <message>
        <source>Place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置</translation>
    </message>
    <message>
        <source>Point X, in Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>点の X（メートル）</translation>
    </message>
    <message>
        <source>Point Z, in Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>点の Z（メートル）</translation>
    </message>
    <message>
        <source>Facing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>向き</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>指定</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>到着</translation>
    </message>
    <message>
        <source>Gait</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>歩き方</translation>
    </message>
    <message>
        <source>Wait</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>待機</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PathSession</name>
    <message>
        <source>Click the floor to add a point, and drag one to move it. Enter or Esc ends.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>床をクリックして点を追加し、ドラッグで移動します。Enter か Esc で終了します。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PathTool</name>
    <message>
        <source>frame %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>wait %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>待機 %1</translation>
    </message>
    <message>
        <source>run</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>走る</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PlanView</name>
    <message>
        <source>Plan view</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>平面図</translation>
    </message>
    <message>
        <source>%1 m grid</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 m グリッド</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PlayblastDialog</name>
    <message>
        <source>Rendered %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 をレンダリングしました。</translation>
    </message>
    <message>
        <source>Rendered %1 pictures into %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 枚の画像を %2 にレンダリングしました。</translation>
    </message>
    <message>
        <source>First frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開始フレーム</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>終了フレーム</translation>
    </message>
    <message>
        <source>Width</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>高さ</translation>
    </message>
    <message>
        <source>With the sound track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドを含む</translation>
    </message>
    <message>
        <source>Playblast</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プレイブラスト</translation>
    </message>
    <message>
        <source>Video</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>動画</translation>
    </message>
    <message>
        <source>A PNG for each frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレームごとの PNG</translation>
    </message>
    <message>
        <source>A PNG of this frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このフレームの PNG</translation>
    </message>
    <message>
        <source>Follow the action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>動きを追う</translation>
    </message>
    <message>
        <source>Follow the selected character, from the view&apos;s angle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ビューの角度で選択キャラクターを追う</translation>
    </message>
    <message>
        <source>Stand still and show all the action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>固定して動き全体を映す</translation>
    </message>
    <message>
        <source>Stand where the view is now</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>現在のビュー位置で固定</translation>
    </message>
    <message>
        <source>Make</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>出力</translation>
    </message>
    <message>
        <source>Frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Size</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Install ffmpeg to make videos.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>動画の作成には ffmpeg をインストールしてください。</translation>
    </message>
    <message>
        <source>Render…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レンダリング…</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>playblast</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>playblast</translation>
    </message>
    <message>
        <source>Rendering %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 をレンダリング中</translation>
    </message>
    <message>
        <source>Videos (%1)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>動画 (%1)</translation>
    </message>
    <message>
        <source>Follow the shots</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ショットに従う</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PropertyForm</name>
    <message>
        <source>Set %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を設定</translation>
    </message>
    <message>
        <source>%1 Start</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1の開始</translation>
    </message>
    <message>
        <source>%1 End</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1の終了</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PythonHistory</name>
    <message numerus="yes">
        <source>Copied as Python, without %n step(s) that no call can repeat. A comment marks each.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>Python としてコピーしました。呼び出しで再現できない %n 個のステップは省き、コメントで示しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied as Python.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Python としてコピーしました。</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を実行</translation>
    </message>
    <message>
        <source>Python</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Python</translation>
    </message>
    <message>
        <source>Nothing has been edited yet.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>まだ何も編集されていません。</translation>
    </message>
    <message>
        <source>Copy Last Step as Python</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最後のステップを Python としてコピー</translation>
    </message>
    <message>
        <source>Copies the call that repeats the last edit.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最後の編集を再現する呼び出しをコピーします。</translation>
    </message>
    <message>
        <source>Copy History as Python</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>履歴を Python としてコピー</translation>
    </message>
    <message>
        <source>Copies a script of the edits since the project was opened.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトを開いてからの編集をスクリプトとしてコピーします。</translation>
    </message>
    <message>
        <source>Run Script…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スクリプトを実行…</translation>
    </message>
    <message>
        <source>Runs a Python script on the project, as one undo step.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトに Python スクリプトを実行します。元に戻す操作は 1 回分です。</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スクリプトを実行</translation>
    </message>
    <message>
        <source>Python scripts (*.py)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Python スクリプト (*.py)</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>省略: %1</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::RampTool</name>
    <message>
        <source>Set Ramp</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ランプを設定</translation>
    </message>
    <message>
        <source>Ramp in %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ランプイン %1</translation>
    </message>
    <message>
        <source>Ramp out %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ランプアウト %1</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::RecipeDraft</name>
    <message>
        <source>None</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 +%2</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::RecipeList</name>
    <message>
        <source>Add</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ReferenceView</name>
    <message>
        <source>Reference pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>基準ポーズ</translation>
    </message>
    <message>
        <source>In the file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイル内</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::RolesPage</name>
    <message>
        <source>Guess Again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再推定</translation>
    </message>
    <message>
        <source>Guess Roles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>役割を推定</translation>
    </message>
    <message>
        <source>Set Role</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>役割を設定</translation>
    </message>
    <message>
        <source>Add a character, to see which of its bones are its hips, legs and arms.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターを追加すると、どのボーンが腰、脚、腕かを確認できます。</translation>
    </message>
    <message>
        <source>Foot lock, masks and retargeting go by these roles.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フットロック、マスク、リターゲットはこの役割に従います。</translation>
    </message>
    <message>
        <source>Foot lock needs the hips, and a thigh, shin and foot on each side.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フットロックには腰と、左右の太もも、すね、足が必要です。</translation>
    </message>
    <message>
        <source>Bone to roll</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ロールするボーン</translation>
    </message>
    <message>
        <source>Roll</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Turn this bone about its length in the reference pose.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>基準ポーズでこのボーンを長軸まわりに回転します。</translation>
    </message>
    <message>
        <source>Roll Bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンをロール</translation>
    </message>
    <message>
        <source>The roll of these bones is a guess: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>次のボーンのロールは推測です: %1</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケルトン</translation>
    </message>
    <message>
        <source>The character&apos;s skeleton, or that of a file whose clips it plays.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターのスケルトン、または再生するクリップのファイルのスケルトンです。</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ソース: %1</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::RowPreview</name>
    <message>
        <source>Preview of the selected row</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択行のプレビュー</translation>
    </message>
    <message>
        <source>What the engine will get. Click to pause.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エンジンに渡される内容です。クリックで一時停止します。</translation>
    </message>
    <message>
        <source>Select a row to see what the engine will get.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>行を選ぶと、エンジンに渡される内容が表示されます。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Ruler</name>
    <message>
        <source>Ruler</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ルーラー</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マーカーを移動</translation>
    </message>
    <message>
        <source>Set Range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>範囲を設定</translation>
    </message>
    <message>
        <source>Drag to set the playback range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ドラッグで再生範囲を設定</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::SceneForm</name>
    <message>
        <source>Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラック</translation>
    </message>
    <message>
        <source>Action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Project</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクト</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n bone(s)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>%1、%n ボーン</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>Track name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラック名</translation>
    </message>
    <message>
        <source>Mute</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Solo</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ソロ</translation>
    </message>
    <message>
        <source>Lock</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Blend</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>Blend Mode</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ブレンドモード</translation>
    </message>
    <message>
        <source>Push down: turn the action into a strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プッシュダウン: アクションをストリップにします</translation>
    </message>
    <message>
        <source>Influence</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>影響度</translation>
    </message>
    <message>
        <source>Outside</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>範囲外</translation>
    </message>
    <message>
        <source>Extension</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>外挿</translation>
    </message>
    <message>
        <source>Character name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクター名</translation>
    </message>
    <message>
        <source>Character Colour</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターの色</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケルトン</translation>
    </message>
    <message>
        <source>Place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置</translation>
    </message>
    <message>
        <source>Place X, in Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置 X (メートル)</translation>
    </message>
    <message>
        <source>Place Y, in Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置 Y (メートル)</translation>
    </message>
    <message>
        <source>Place Z, in Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置 Z (メートル)</translation>
    </message>
    <message>
        <source>Heading</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>向き</translation>
    </message>
    <message>
        <source>Rate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レート</translation>
    </message>
    <message>
        <source>Frame Rate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>Range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Fit the range to all strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>範囲を全ストリップに合わせる</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::SceneModel</name>
    <message>
        <source>Mute Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックをミュート</translation>
    </message>
    <message>
        <source>Unmute Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックのミュートを解除</translation>
    </message>
    <message>
        <source>Solo Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックをソロ</translation>
    </message>
    <message>
        <source>Unsolo Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックのソロを解除</translation>
    </message>
    <message>
        <source>Lock Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックをロック</translation>
    </message>
    <message>
        <source>Unlock Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックのロックを解除</translation>
    </message>
    <message>
        <source>Rename Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクター名を変更</translation>
    </message>
    <message>
        <source>Rename Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラック名を変更</translation>
    </message>
    <message>
        <source>Rename Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ名を変更</translation>
    </message>
    <message>
        <source>Mute Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをミュート</translation>
    </message>
    <message>
        <source>Unmute Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップのミュートを解除</translation>
    </message>
    <message>
        <source>Mute Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドをミュート</translation>
    </message>
    <message>
        <source>Unmute Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドのミュートを解除</translation>
    </message>
    <message>
        <source>Shots</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ショット</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ShotForm</name>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Shot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ショット</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::SimplifyDialog</name>
    <message>
        <source>Simplify Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを単純化</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>単純化</translation>
    </message>
    <message>
        <source>Only the curves with selected keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択キーのあるカーブのみ</translation>
    </message>
    <message>
        <source>Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>許容誤差</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::SlipTool</name>
    <message>
        <source>Slip Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをスリップ</translation>
    </message>
    <message>
        <source>Slip %1 · source %2 to %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スリップ %1 · ソース %2～%3</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::SoundForm</name>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>Start</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開始</translation>
    </message>
    <message>
        <source>Trim</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トリム</translation>
    </message>
    <message>
        <source>Trim Start</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>先頭をトリム</translation>
    </message>
    <message>
        <source>Trim End</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>末尾をトリム</translation>
    </message>
    <message>
        <source>Gain, dB</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ゲイン (dB)</translation>
    </message>
    <message>
        <source>Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンド</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::SoundPlayer</name>
    <message>
        <source>Add Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドを追加</translation>
    </message>
    <message>
        <source>Add Sound…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドを追加…</translation>
    </message>
    <message>
        <source>It plays with the timeline, and goes into videos.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイムラインと同期して再生され、動画にも入ります。</translation>
    </message>
    <message>
        <source>Sound (%1)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンド (%1)</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::SourceWatch</name>
    <message>
        <source>“%1” has changed on disk.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」がディスク上で変更されました。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” and %n more have changed on disk.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>「%1」ほか %n 件がディスク上で変更されました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reload</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Reload and Export</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再読み込みしてエクスポート</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::StageView</name>
    <message>
        <source>Add Prop…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>小道具を追加…</translation>
    </message>
    <message>
        <source>Puts a glTF or FBX model on the floor, in the middle of the view.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>glTF または FBX のモデルをビュー中央の床に置きます。</translation>
    </message>
    <message>
        <source>Add Prop</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>小道具を追加</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モデル (%1)</translation>
    </message>
    <message>
        <source>Add Camera from View</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ビューからカメラを追加</translation>
    </message>
    <message>
        <source>The view is that of a camera already.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すでにカメラのビューです。</translation>
    </message>
    <message>
        <source>Move Camera to View</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラをビューに合わせる</translation>
    </message>
    <message>
        <source>Select a camera first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>先にカメラを選択してください。</translation>
    </message>
    <message>
        <source>Look through Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラから見る</translation>
    </message>
    <message>
        <source>Through the selected camera or, in playback, through the shots.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択中のカメラから、再生中はショットに従って表示します。</translation>
    </message>
    <message>
        <source>The project has no camera.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトにカメラがありません。</translation>
    </message>
    <message>
        <source>%1, %2 mm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、%2 mm</translation>
    </message>
    <message>
        <source>Key Camera to View</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラをビューの位置でキー</translation>
    </message>
    <message>
        <source>Keys the selected camera at the playhead, where the view is.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択中のカメラに、再生ヘッド位置で現在のビューのキーを打ちます。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::StagingCommands</name>
    <message>
        <source>The selected strip has no Clean Up.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択中のストリップにクリーンアップはありません。</translation>
    </message>
    <message>
        <source>Switch Clean Up On or Off</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリーンアップのオン/オフ</translation>
    </message>
    <message>
        <source>Previous Suspect Frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>前の疑わしいフレーム</translation>
    </message>
    <message>
        <source>Next Suspect Frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>次の疑わしいフレーム</translation>
    </message>
    <message>
        <source>The character has no pin, look or attachment.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターに固定、注視、アタッチがありません。</translation>
    </message>
    <message>
        <source>Select Next Constraint</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>次のコンストレイントを選択</translation>
    </message>
    <message>
        <source>The project has no shots.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトにショットがありません。</translation>
    </message>
    <message>
        <source>Select Shot at Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生ヘッド位置のショットを選択</translation>
    </message>
    <message>
        <source>Export Cut List…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カットリストをエクスポート…</translation>
    </message>
    <message>
        <source>Writes the shots and sounds as an OpenTimelineIO file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ショットとサウンドを OpenTimelineIO ファイルとして書き出します。</translation>
    </message>
    <message>
        <source>There are no more suspect frames.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>疑わしいフレームはこれ以上ありません。</translation>
    </message>
    <message>
        <source>A spike in %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 のスパイク</translation>
    </message>
    <message>
        <source>A flip of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 の反転</translation>
    </message>
    <message>
        <source>Frozen frames of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 の固まったフレーム</translation>
    </message>
    <message>
        <source>Missing frames of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 の欠落フレーム</translation>
    </message>
    <message>
        <source>Export Cut List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カットリストをエクスポート</translation>
    </message>
    <message>
        <source>cuts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カット</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 をエクスポートしました。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::StripForm</name>
    <message numerus="yes">
        <source>%n selected</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>%n 個選択</numerusform>
        </translation>
    </message>
    <message>
        <source>Body</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボディ</translation>
    </message>
    <message>
        <source>Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ</translation>
    </message>
    <message>
        <source>Clip Colour</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップの色</translation>
    </message>
    <message>
        <source>Animate the influence in the graph</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>影響度をグラフでアニメーション</translation>
    </message>
    <message>
        <source>Set the mask bone by bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンごとにマスクを設定</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::StripText</name>
    <message>
        <source>Tweaking</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>調整中</translation>
    </message>
    <message>
        <source>In the way</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>妨げ</translation>
    </message>
    <message>
        <source>muted</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>reversed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>逆再生</translation>
    </message>
    <message>
        <source>time warp</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイムワープ</translation>
    </message>
    <message>
        <source>speed %1%</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>速度 %1%</translation>
    </message>
    <message>
        <source>influence %1%</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>影響度 %1%</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>additive</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>加算</translation>
    </message>
    <message>
        <source>in place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>その場</translation>
    </message>
    <message>
        <source>foot lock</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フットロック</translation>
    </message>
    <message>
        <source>merged</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マージ済み</translation>
    </message>
    <message>
        <source>Frames %1 to %2 (%3 s)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %1～%2 (%3 秒)</translation>
    </message>
    <message>
        <source>%1, from clip %2, frames %3 to %4</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、クリップ %2 のフレーム %3～%4</translation>
    </message>
    <message>
        <source>Matched to the strip before</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>前のストリップにマッチ</translation>
    </message>
    <message>
        <source>Matched to the strip after</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>次のストリップにマッチ</translation>
    </message>
    <message>
        <source>%1, at frame %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、フレーム %2</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は「%2」</translation>
    </message>
    <message>
        <source>linked</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リンク</translation>
    </message>
    <message>
        <source>merged: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マージ済み: %1</translation>
    </message>
    <message>
        <source>Takes over %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を引き継ぎます</translation>
    </message>
    <message>
        <source>paired</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ペア</translation>
    </message>
    <message>
        <source>cleaned</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリーンアップ済み</translation>
    </message>
    <message>
        <source>travel added</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>移動を追加</translation>
    </message>
    <message>
        <source>Matched to the tracks below</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>下のトラックにマッチ</translation>
    </message>
    <message>
        <source>A good join: it would pass for capture.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>良好なつなぎ: キャプチャとして通用します。</translation>
    </message>
    <message>
        <source>A fair join.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>普通のつなぎです。</translation>
    </message>
    <message>
        <source>A poor join.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>不良なつなぎです。</translation>
    </message>
    <message>
        <source>partly cleaned</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>一部クリーンアップ済み</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::StripWords</name>
    <message>
        <source>Masked</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マスクあり</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TakeTable</name>
    <message>
        <source>Takes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>テイク</translation>
    </message>
    <message>
        <source>Take</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>テイク</translation>
    </message>
    <message>
        <source>From</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開始</translation>
    </message>
    <message>
        <source>To</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>終了</translation>
    </message>
    <message>
        <source>Add</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>追加</translation>
    </message>
    <message>
        <source>A take of the playback range. Takes are written in place of the frames above.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生範囲のテイクです。テイクは上のフレーム指定の代わりに書き出されます。</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>テイク %1</translation>
    </message>
    <message>
        <source>From Markers</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マーカーから</translation>
    </message>
    <message>
        <source>One take from each marker to the next.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マーカー間ごとに 1 テイク作ります。</translation>
    </message>
    <message>
        <source>From Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップから</translation>
    </message>
    <message>
        <source>One take for each selected strip, or else for each strip of the character.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択ストリップ、なければキャラクターの各ストリップごとに 1 テイク作ります。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>削除</translation>
    </message>
    <message>
        <source>Removes the current take.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>現在のテイクを削除します。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TeamList</name>
    <message>
        <source>Teams</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Size</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Team name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>チーム名</translation>
    </message>
    <message>
        <source>Team colour</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>チームの色</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>Team Colour</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>チームの色</translation>
    </message>
    <message>
        <source> m</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> m</translation>
    </message>
    <message>
        <source>Centre</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>中心</translation>
    </message>
    <message>
        <source>Centre X</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>中心 X</translation>
    </message>
    <message>
        <source>Centre Z</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>中心 Z</translation>
    </message>
    <message>
        <source>Area</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エリア</translation>
    </message>
    <message>
        <source>Width</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>幅</translation>
    </message>
    <message>
        <source>Depth</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>奥行き</translation>
    </message>
    <message>
        <source>Lay out to fit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>収まるように配置</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TimelineCommands</name>
    <message>
        <source>Unlock the track to rename it or its strips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックやストリップの名前を変えるには、ロックを解除してください。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TimelineMenus</name>
    <message>
        <source>Timing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>Join</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>つなぎ</translation>
    </message>
    <message>
        <source>Layer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Merge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マージ</translation>
    </message>
    <message>
        <source>Events</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>イベント</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TimelinePanel</name>
    <message>
        <source>Timeline</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Filter characters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターを絞り込み</translation>
    </message>
    <message>
        <source>Frames in view</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>表示中のフレーム</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TimelineView</name>
    <message>
        <source>Move Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドを移動</translation>
    </message>
    <message>
        <source>Drag to ramp the strip in or out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ドラッグでランプイン/アウト</translation>
    </message>
    <message>
        <source>Drag to trim · Shift: change the speed · Alt: repeat</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ドラッグ: トリム · Shift: 速度変更 · Alt: リピート</translation>
    </message>
    <message>
        <source>Drag to slip the motion inside the strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ドラッグでストリップ内のモーションをスリップ</translation>
    </message>
    <message>
        <source>Drag to move, over another strip to fade · Alt: slip · Double click: tweak</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ドラッグ: 移動、重ねるとフェード · Alt: スリップ · ダブルクリック: 調整</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>%1, on a new track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、新規トラックへ</translation>
    </message>
    <message>
        <source>Drag to move · An edge: trim · A foot: ease</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ドラッグ: 移動 · 端: トリム · 裾: イーズ</translation>
    </message>
    <message>
        <source>Drag to move · An edge: trim</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ドラッグ: 移動 · 端: トリム</translation>
    </message>
    <message>
        <source>Event “%1”</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>イベント「%1」</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TransformFields</name>
    <message>
        <source>Bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン</translation>
    </message>
    <message>
        <source>Location</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>回転</translation>
    </message>
    <message>
        <source>Scale</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケール</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TransportBar</name>
    <message>
        <source>Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラック</translation>
    </message>
    <message>
        <source>Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ</translation>
    </message>
    <message>
        <source>Frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Start of the playback range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生範囲の開始</translation>
    </message>
    <message>
        <source>End of the playback range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生範囲の終了</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TweakActions</name>
    <message>
        <source>Tweak</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>調整</translation>
    </message>
    <message>
        <source>Keys go into the selected strip, while every track plays.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>全トラックを再生したまま、選択ストリップにキーを打ちます。</translation>
    </message>
    <message>
        <source>Tweak Without Upper Tracks</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上のトラックなしで調整</translation>
    </message>
    <message>
        <source>Tweaks with the tracks above the strip off, or switches them while tweaking.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上のトラックをオフにして調整します。調整中はオン/オフを切り替えます。</translation>
    </message>
    <message>
        <source>Make Private Copy</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>専用コピーを作成</translation>
    </message>
    <message>
        <source>Key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キー</translation>
    </message>
    <message>
        <source>Keys the pose that you see, through every track.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>全トラックを通して、見えているポーズにキーを打ちます。</translation>
    </message>
    <message>
        <source>Key on New Layer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新規レイヤーにキー</translation>
    </message>
    <message>
        <source>Keys the pose on a new layer over all tracks, easing in and out.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最上段の新規レイヤーに、イーズイン/アウト付きでキーを打ちます。</translation>
    </message>
    <message>
        <source>Autokey</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>自動キー</translation>
    </message>
    <message>
        <source>Keys every change of pose as soon as it is made.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズを変えるたびにキーを打ちます。</translation>
    </message>
    <message>
        <source>Key Changed Channels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>変更チャンネルにキー</translation>
    </message>
    <message>
        <source>Key Location</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置にキー</translation>
    </message>
    <message>
        <source>Key Rotation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>回転にキー</translation>
    </message>
    <message>
        <source>Key Scale</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケールにキー</translation>
    </message>
    <message>
        <source>Key Whole Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクター全体にキー</translation>
    </message>
    <message>
        <source>Keying Set</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーイングセット</translation>
    </message>
    <message>
        <source>Save Pose to Library…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズをライブラリに保存…</translation>
    </message>
    <message>
        <source>Keeps the pose that you see as a one-frame clip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>見えているポーズを 1 フレームのクリップとして保存します。</translation>
    </message>
    <message>
        <source>Tweaking</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>調整中</translation>
    </message>
    <message>
        <source>Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Only the selected bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択ボーンのみ</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>Save Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズを保存</translation>
    </message>
    <message>
        <source>Gives the tweaked strip a clip of its own, and ends its link to other strips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>調整中のストリップに専用のクリップを与え、他のストリップとのリンクを解除します。</translation>
    </message>
    <message>
        <source>Key All Users of the Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを使うすべてにキーを設定</translation>
    </message>
    <message>
        <source>Keys change every strip that plays the tweaked strip&apos;s clip, on any character.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>調整中のストリップのクリップを再生するすべてのストリップに、どのキャラクターでもキーが反映されます。</translation>
    </message>
    <message>
        <source>Tweak a strip whose clip others play too, as after Duplicate Linked.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リンク複製の後など、他でも使われているクリップのストリップを調整してください。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TweakMode</name>
    <message>
        <source>Select a clip strip to tweak, or add a layer.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>調整するクリップのストリップを選ぶか、レイヤーを追加してください。</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TweakSection</name>
    <message>
        <source>Play the tracks above</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上のトラックを再生</translation>
    </message>
    <message>
        <source>Every channel can be keyed at this frame.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このフレームでは全チャンネルにキーを打てます。</translation>
    </message>
    <message numerus="yes">
        <source>%n channel(s) cannot be keyed at this frame: %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>このフレームでは %n チャンネルにキーを打てません: %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Also key the %n other strip(s) of this clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>このクリップの他の %n 個のストリップにもキーを設定</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::UnitField</name>
    <message>
        <source>Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メートル</translation>
    </message>
    <message>
        <source>Decimetres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>デシメートル</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>センチメートル</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>Inches</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>インチ</translation>
    </message>
    <message>
        <source>Feet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足</translation>
    </message>
    <message>
        <source>CMU units (5.64 cm)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>CMU 単位 (5.64 cm)</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ViewCommands</name>
    <message>
        <source>Select Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを選択</translation>
    </message>
    <message>
        <source>Select All Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべてのストリップを選択</translation>
    </message>
    <message>
        <source>Select No Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップの選択を解除</translation>
    </message>
    <message>
        <source>Select the Track&apos;s Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックのストリップを選択</translation>
    </message>
    <message>
        <source>Select Previous Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>前のストリップを選択</translation>
    </message>
    <message>
        <source>Select Next Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>次のストリップを選択</translation>
    </message>
    <message>
        <source>Also Select Previous Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>前のストリップを追加選択</translation>
    </message>
    <message>
        <source>Also Select Next Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>次のストリップを追加選択</translation>
    </message>
    <message>
        <source>Select in Lane Above</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上のレーンで選択</translation>
    </message>
    <message>
        <source>Select in Lane Below</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>下のレーンで選択</translation>
    </message>
    <message>
        <source>Also Select in Lane Above</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上のレーンで追加選択</translation>
    </message>
    <message>
        <source>Also Select in Lane Below</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>下のレーンで追加選択</translation>
    </message>
    <message>
        <source>Select Inside Meta</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メタの中を選択</translation>
    </message>
    <message>
        <source>Select Meta Around</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>外側のメタを選択</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Frame All Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべてのストリップを表示</translation>
    </message>
    <message>
        <source>Frame Selected Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択ストリップを表示</translation>
    </message>
    <message>
        <source>Zoom Timeline In</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイムラインをズームイン</translation>
    </message>
    <message>
        <source>Zoom Timeline Out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイムラインをズームアウト</translation>
    </message>
    <message>
        <source>Fold or Unfold Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターを折りたたみ/展開</translation>
    </message>
    <message>
        <source>Fold All Characters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>全キャラクターを折りたたむ</translation>
    </message>
    <message>
        <source>Unfold All Characters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>全キャラクターを展開</translation>
    </message>
    <message>
        <source>Filter Characters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターを絞り込み</translation>
    </message>
    <message>
        <source>Dragging</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ドラッグ</translation>
    </message>
    <message>
        <source>Move and Trim</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>移動とトリム</translation>
    </message>
    <message>
        <source>Drag a strip to move it, and an edge to trim it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをドラッグで移動、端をドラッグでトリムします。</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>速度を変更</translation>
    </message>
    <message>
        <source>Drag an edge to make a strip faster or slower. Shift does this in any mode.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>端をドラッグして速度を変えます。Shift を押せばどのモードでも使えます。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リピート</translation>
    </message>
    <message>
        <source>Drag the end of a strip to repeat it. Alt does this in any mode.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>終端をドラッグしてリピートします。Alt を押せばどのモードでも使えます。</translation>
    </message>
    <message>
        <source>Slip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スリップ</translation>
    </message>
    <message>
        <source>Drag a strip to shift the motion inside it. Alt does this in any mode.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ドラッグして中のモーションをずらします。Alt を押せばどのモードでも使えます。</translation>
    </message>
    <message>
        <source>Snap</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スナップ</translation>
    </message>
    <message>
        <source>Drags snap to strips, markers, the playhead and good joins. Ctrl switches this during a drag.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ、マーカー、再生ヘッド、良好なつなぎにスナップします。ドラッグ中は Ctrl で切り替えます。</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リップル</translation>
    </message>
    <message>
        <source>Later strips on the track follow a move, a trim or a deletion.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>移動、トリム、削除に合わせて後続のストリップも動きます。</translation>
    </message>
    <message>
        <source>The project has no markers.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトにマーカーがありません。</translation>
    </message>
    <message>
        <source>Previous Marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>前のマーカー</translation>
    </message>
    <message>
        <source>Next Marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>次のマーカー</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Viewport</name>
    <message>
        <source>Playblast…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プレイブラスト…</translation>
    </message>
    <message>
        <source>Renders a video, a picture or a sequence of pictures.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>動画、画像、連番画像をレンダリングします。</translation>
    </message>
    <message>
        <source>Move Tool</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>移動ツール</translation>
    </message>
    <message>
        <source>Rotate Tool</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>回転ツール</translation>
    </message>
    <message>
        <source>Scale Tool</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケールツール</translation>
    </message>
    <message>
        <source>Place Strip Tool</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ配置ツール</translation>
    </message>
    <message>
        <source>Moves and turns the selected strip on the floor.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択ストリップを床の上で移動・回転します。</translation>
    </message>
    <message>
        <source>Local Axes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ローカル軸</translation>
    </message>
    <message>
        <source>The gizmo takes the bone&apos;s own axes, and not the world&apos;s.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ギズモがワールド軸でなくボーン自身の軸を使います。</translation>
    </message>
    <message>
        <source>Snap Gizmo</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ギズモをスナップ</translation>
    </message>
    <message>
        <source>Steps of 5 cm, 5° and a tenth. Ctrl switches this during a drag.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>5 cm、5°、0.1 刻みです。ドラッグ中は Ctrl で切り替えます。</translation>
    </message>
    <message>
        <source>Limbs Follow (IK)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>手足を追従 (IK)</translation>
    </message>
    <message>
        <source>Moving a hand or a foot bends its limb, and moving an elbow or a knee swings it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>手や足を動かすと腕や脚が曲がり、肘や膝を動かすと向きが変わります。</translation>
    </message>
    <message>
        <source>Follows the pointer, or takes a typed value, until a click or Enter.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリックか Enter まで、ポインターまたは入力値に従います。</translation>
    </message>
    <message>
        <source>Move</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>移動</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>回転</translation>
    </message>
    <message>
        <source>Scale</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Copy Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズをコピー</translation>
    </message>
    <message>
        <source>Copies the selected bones, or the whole pose.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択ボーンまたはポーズ全体をコピーします。</translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズを貼り付け</translation>
    </message>
    <message>
        <source>This character has none of the copied bones.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このキャラクターにはコピーしたボーンがありません。</translation>
    </message>
    <message>
        <source>Back to rest: the selected bones, or the whole figure where it stands.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択ボーン、または全身をその場でレストポーズに戻します。</translation>
    </message>
    <message>
        <source>Reset Location</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置をリセット</translation>
    </message>
    <message>
        <source>Reset Rotation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>回転をリセット</translation>
    </message>
    <message>
        <source>Reset Scale</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケールをリセット</translation>
    </message>
    <message>
        <source>Discard Unkeyed Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーのないポーズを破棄</translation>
    </message>
    <message>
        <source>Select</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択</translation>
    </message>
    <message>
        <source>Select All Bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべてのボーンを選択</translation>
    </message>
    <message>
        <source>Select No Bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンの選択を解除</translation>
    </message>
    <message>
        <source>Select Parent Bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>親ボーンを選択</translation>
    </message>
    <message>
        <source>Select Child Bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>子ボーンを選択</translation>
    </message>
    <message>
        <source>Onion Skins and Trails</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>オニオンスキンと軌跡</translation>
    </message>
    <message>
        <source>Onion skins to each side</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>前後のオニオンスキン数</translation>
    </message>
    <message>
        <source>Frames between skins</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スキン間のフレーム数</translation>
    </message>
    <message>
        <source>Trail frames to each side</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>前後の軌跡フレーム数</translation>
    </message>
    <message>
        <source>Frame All Characters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>全キャラクターを表示</translation>
    </message>
    <message>
        <source>Frame Selected</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択を表示</translation>
    </message>
    <message>
        <source>Shows the selected bones, or the selected character.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択ボーンまたは選択キャラクターを画面に収めます。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Look from the Front</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>正面から見る</translation>
    </message>
    <message>
        <source>Look from the Side</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>横から見る</translation>
    </message>
    <message>
        <source>Look from Above</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上から見る</translation>
    </message>
    <message>
        <source>Orbit Left</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>左に周回</translation>
    </message>
    <message>
        <source>Orbit Right</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>右に周回</translation>
    </message>
    <message>
        <source>Orbit Up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上に周回</translation>
    </message>
    <message>
        <source>Orbit Down</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>下に周回</translation>
    </message>
    <message>
        <source>Move Closer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>近づく</translation>
    </message>
    <message>
        <source>Move Further</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>離れる</translation>
    </message>
    <message>
        <source>Follow Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターを追従</translation>
    </message>
    <message>
        <source>The camera travels with the selected character.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラが選択キャラクターと一緒に移動します。</translation>
    </message>
    <message>
        <source>Onion Skins</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>オニオンスキン</translation>
    </message>
    <message>
        <source>Ghosts of the frames before and after.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>前後のフレームのゴーストです。</translation>
    </message>
    <message>
        <source>Bone Trails</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンの軌跡</translation>
    </message>
    <message>
        <source>The paths of the selected bones, or of the hands and feet.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択ボーン、または手足の軌跡です。</translation>
    </message>
    <message>
        <source>Ghosts of a Fade</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フェードのゴースト</translation>
    </message>
    <message>
        <source>In a fade, shows what each side would play alone.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フェード中、それぞれを単独で再生した姿を表示します。</translation>
    </message>
    <message>
        <source>Ghost of the Tweaked Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>調整中ストリップのゴースト</translation>
    </message>
    <message>
        <source>Shows the tweaked strip without the layers above it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>調整中のストリップを上のレイヤーなしで表示します。</translation>
    </message>
    <message>
        <source>Onion Skins and Trails…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>オニオンスキンと軌跡…</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケルトン</translation>
    </message>
    <message>
        <source>Draws the selected character&apos;s bones over its body.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択キャラクターのボーンを体の上に描きます。</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Without them, each character is a plain figure, which plays faster.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>オフにすると簡易表示になり、再生が速くなります。</translation>
    </message>
    <message>
        <source>Root Trail</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ルートの軌跡</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>影</translation>
    </message>
    <message>
        <source>Floor Grid</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>床グリッド</translation>
    </message>
    <message>
        <source>3D view</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>3D ビュー</translation>
    </message>
    <message>
        <source>Drop a BVH, glTF or FBX file here to see it move.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>BVH、glTF、FBX ファイルをここにドロップすると動きを確認できます。</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Not keyed yet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キー未設定</translation>
    </message>
    <message>
        <source>Not keyed yet: press %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キー未設定: %1 を押してください</translation>
    </message>
    <message>
        <source>Select a strip to place it on the floor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>床に配置するストリップを選択してください</translation>
    </message>
    <message>
        <source>More to show</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>その他の表示</translation>
    </message>
    <message>
        <source>No bone is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンが選択されていません。</translation>
    </message>
    <message>
        <source>Nothing has been copied.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>何もコピーされていません。</translation>
    </message>
    <message>
        <source>Reset Transforms</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トランスフォームをリセット</translation>
    </message>
    <message>
        <source>The pose on show is already keyed.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>表示中のポーズにはすでにキーが打たれています。</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>Cancelled</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャンセルしました</translation>
    </message>
    <message>
        <source>skeleton: a fighter needs hips and two legs, and &quot;%1&quot; has no bones in those roles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>skeleton: 戦闘員には腰と両脚が必要ですが、「%1」にはその役割のボーンがありません</translation>
    </message>
    <message>
        <source>this number is out of range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>この数値は範囲外です</translation>
    </message>
    <message>
        <source>this needs two points or more</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>2 点以上が必要です</translation>
    </message>
    <message>
        <source>The project has no battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトにバトルがありません</translation>
    </message>
    <message>
        <source>The record of the battle is damaged. Generate the battle again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトルの記録が壊れています。バトルを再生成してください</translation>
    </message>
    <message>
        <source>skeleton: the project has none called &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>skeleton: プロジェクトに「%1」はありません</translation>
    </message>
    <message>
        <source>there is no clip &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ「%1」はありません</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>hide: the character has no part &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>hide: キャラクターにパーツ「%1」はありません</translation>
    </message>
    <message>
        <source>Edited strips that no longer fit the fight went to the muted track &quot;Kept edits&quot;: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>戦闘に合わなくなった編集済みストリップを、ミュートしたトラック「Kept edits」に移しました: %1</translation>
    </message>
    <message>
        <source>The battle is over by frame %1; it ends at frame %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %1 ではバトルは終わっています。終了はフレーム %2 です</translation>
    </message>
    <message>
        <source>That character is not in the battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのキャラクターはバトルに参加していません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no duel to the death at or after frame %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」にはフレーム %2 以降に決着のつく対決がありません</translation>
    </message>
    <message>
        <source>There is no character to copy</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コピーするキャラクターがありません</translation>
    </message>
    <message>
        <source>There must be from 1 to the limit of %1 copies</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コピー数は 1 から上限 %1 までです</translation>
    </message>
    <message>
        <source>Each copy needs a clip, and all together no more than the limit of %1 strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>各コピーにクリップが必要で、合計は上限 %1 ストリップまでです</translation>
    </message>
    <message>
        <source>The overlap must be 0 or more, and the spacing from 0 to 1000 m</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>重なりは 0 以上、間隔は 0～1000 m にしてください</translation>
    </message>
    <message>
        <source>Each weight needs a clip, and must be from 0 to a million</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>各ウェイトにはクリップが必要で、値は 0～100 万です</translation>
    </message>
    <message>
        <source>No clip has both motion and a weight above 0</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>動きがあり、かつウェイトが 0 より大きいクリップがありません</translation>
    </message>
    <message>
        <source>The clips of one copy last longer than the limit of %1 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>1 コピー分のクリップが上限 %1 フレームを超えます</translation>
    </message>
    <message>
        <source>%1: the clip &quot;%2&quot; has no step of each foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: クリップ「%2」に左右それぞれの一歩がありません</translation>
    </message>
    <message>
        <source>%1: a step of the clip &quot;%2&quot; is too short for an overlap of %3 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: クリップ「%2」の一歩は %3 フレームの重なりには短すぎます</translation>
    </message>
    <message>
        <source>overlap is %1 frames, more than half of the clip &quot;%2&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>overlap が %1 フレームで、クリップ「%2」の半分を超えています</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は %2 ですが、%3～%4 にしてください</translation>
    </message>
    <message>
        <source>teams has %1 entries, but must have from 2 to %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>teams の項目は %1 個ですが、2～%2 個にしてください</translation>
    </message>
    <message>
        <source>%1 is empty, or is that of another team</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 が空か、他のチームと同じです</translation>
    </message>
    <message>
        <source>teams has %1 fighters in all, over the limit of %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>teams の戦闘員は合計 %1 人で、上限 %2 を超えています</translation>
    </message>
    <message>
        <source>%1 is too small for %2 fighters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は %2 人には狭すぎます</translation>
    </message>
    <message>
        <source>%1 overlaps %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 が %2 と重なっています</translation>
    </message>
    <message>
        <source>%1 must name a clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 にはクリップ名が必要です</translation>
    </message>
    <message>
        <source>outcomes needs an entry with a weight above 0</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>outcomes にはウェイトが 0 より大きい項目が必要です</translation>
    </message>
    <message>
        <source>There must be from %1 fighters, one for each team, to the limit of %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>戦闘員は各チーム 1 人の計 %1 人から上限 %2 人までです</translation>
    </message>
    <message>
        <source>a recipe has no such field here; there are %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レシピのこの位置にそのフィールドはありません。使えるのは %1 です</translation>
    </message>
    <message>
        <source>this should be a whole number from 0 up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>0 以上の整数が必要です</translation>
    </message>
    <message>
        <source>time_limit gives a battle longer than the limit of %1 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>この time_limit ではバトルが上限 %1 フレームを超えます</translation>
    </message>
    <message>
        <source>Walk, run and jump</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>歩き、走り、ジャンプ</translation>
    </message>
    <message>
        <source>Battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトル</translation>
    </message>
    <message>
        <source>Two teams of twelve, as strips to scrub, tweak and re-roll</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>12 人ずつの 2 チーム。スクラブ、調整、再抽選ができます</translation>
    </message>
    <message>
        <source>Random fill</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ランダム配置</translation>
    </message>
    <message>
        <source>Sixteen copies, each with six clips drawn at random</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>16 体のコピーに、ランダムな 6 クリップずつ</translation>
    </message>
    <message>
        <source>Mannequin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マネキン</translation>
    </message>
    <message>
        <source>An empty track, and five clips to drop on it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>空のトラックと、ドロップできる 5 クリップ</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no action.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」にアクションがありません。</translation>
    </message>
    <message>
        <source>Influence must be from 0 to 1, not %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>影響度は %1 ではなく 0～1 にしてください。</translation>
    </message>
    <message>
        <source>That clip is not in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのクリップはプロジェクトにありません。</translation>
    </message>
    <message>
        <source>Action &quot;%1&quot; has no keys to push down.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>アクション「%1」にプッシュダウンするキーがありません。</translation>
    </message>
    <message>
        <source>That skeleton is not in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのスケルトンはプロジェクトにありません。</translation>
    </message>
    <message>
        <source>A character cannot stand %1 metres away.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターを %1 メートル先には置けません。</translation>
    </message>
    <message>
        <source>There is already a character called &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」というキャラクターは既にあります。</translation>
    </message>
    <message>
        <source>Track &quot;%1&quot; is locked.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラック「%1」はロックされています。</translation>
    </message>
    <message>
        <source>Clip &quot;%1&quot; is the reference pose of strip &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ「%1」はストリップ「%2」の基準ポーズです。</translation>
    </message>
    <message>
        <source>There is already a clip called &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」というクリップは既にあります。</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; has no clip of its own.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ「%1」には自身のクリップがありません。</translation>
    </message>
    <message>
        <source>No strips have been copied.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コピーされたストリップがありません。</translation>
    </message>
    <message>
        <source>A transition cannot be copied without its neighbours.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トランジションは両隣なしではコピーできません。</translation>
    </message>
    <message>
        <source>A transition needs two neighbouring strips with a gap between them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トランジションには、隙間を挟んで隣り合う 2 つのストリップが必要です。</translation>
    </message>
    <message>
        <source>An overlap cannot be %1 frames long.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>重なりを %1 フレームにはできません。</translation>
    </message>
    <message>
        <source>Select two or more neighbouring strips to blend.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ブレンドするには、隣り合うストリップを 2 つ以上選択してください。</translation>
    </message>
    <message>
        <source>That marker is not in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのマーカーはプロジェクトにありません。</translation>
    </message>
    <message>
        <source>A meta cannot hold before its start, as &quot;%1&quot; does, and stop at its end, as &quot;%2&quot; does. Change the extension of one of them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メタは「%1」のような開始前のホールドと、「%2」のような終了時の停止を両立できません。どちらかの外挿を変更してください。</translation>
    </message>
    <message>
        <source>Only strips of one track can be grouped.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>グループ化できるのは同じトラックのストリップだけです。</translation>
    </message>
    <message>
        <source>Metas cannot nest more than %1 deep.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メタの入れ子は %1 階層までです。</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; is not a meta.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ「%1」はメタではありません。</translation>
    </message>
    <message>
        <source>Ungrouping &quot;%1&quot; would change frame %2. Reset its influence, ramps and direction, or merge it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」をグループ解除するとフレーム %2 が変わります。影響度、ランプ、再生方向をリセットするか、マージしてください。</translation>
    </message>
    <message>
        <source>No strip is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップが選択されていません。</translation>
    </message>
    <message>
        <source>That character is not in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのキャラクターはプロジェクトにありません。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前は空にできません。</translation>
    </message>
    <message>
        <source>Frame %1 is past the limit of %2 frames.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %1 は上限 %2 フレームを超えています。</translation>
    </message>
    <message>
        <source>The range cannot end at %1, before it starts at %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>範囲の終了 %1 を開始 %2 より前にはできません。</translation>
    </message>
    <message>
        <source>There are no strips to fit the range to.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>範囲を合わせるストリップがありません。</translation>
    </message>
    <message>
        <source>The rate must be from %1 to %2 frames a second, not %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レートは %3 ではなく %1～%2 fps にしてください。</translation>
    </message>
    <message>
        <source>Transition &quot;%1&quot; cannot be split.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トランジション「%1」は分割できません。</translation>
    </message>
    <message>
        <source>Frame %1 is not inside strip &quot;%2&quot;, which runs from %3 to %4.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %1 はストリップ「%2」(%3～%4) の中にありません。</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; cannot be split at frame %2, which is in a fade.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %2 はフェード中のため、ストリップ「%1」を分割できません。</translation>
    </message>
    <message>
        <source>Splitting &quot;%1&quot; there would change frame %2. Merge its meta first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そこで「%1」を分割するとフレーム %2 が変わります。先にメタをマージしてください。</translation>
    </message>
    <message>
        <source>Transition &quot;%1&quot; takes its timing from its neighbours.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トランジション「%1」のタイミングは両隣で決まります。</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; would have no length.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ「%1」の長さがなくなります。</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; is a meta, and has no clip of its own.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ「%1」はメタのため、自身のクリップがありません。</translation>
    </message>
    <message>
        <source>There is no track to move the strips to.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップの移動先のトラックがありません。</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; cannot leave its meta. Ungroup that first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ「%1」はメタの外に出せません。先にグループ解除してください。</translation>
    </message>
    <message>
        <source>A strip&apos;s scale must be more than 0, not %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップのスケールは %1 ではなく 0 より大きくしてください。</translation>
    </message>
    <message>
        <source>A strip must repeat more than 0 times, not %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リピート回数は %1 ではなく 0 より大きくしてください。</translation>
    </message>
    <message>
        <source>The clip of strip &quot;%1&quot; is not in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ「%1」のクリップがプロジェクトにありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a strip called &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」には「%2」というストリップが既にあります。</translation>
    </message>
    <message>
        <source>That track is not in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのトラックはプロジェクトにありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a track called &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」には「%2」というトラックが既にあります。</translation>
    </message>
    <message>
        <source>this is not a BVH file, which starts with HIERARCHY, but &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>BVH ファイルではありません。先頭が HIERARCHY ではなく「%1」です</translation>
    </message>
    <message>
        <source>joints are nested deeper than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ジョイントの階層が上限 %1 を超えています</translation>
    </message>
    <message>
        <source>there are more bones than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン数が上限 %1 を超えています</translation>
    </message>
    <message>
        <source>a joint has 0 to 6 channels, not %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ジョイントのチャンネル数は %1 ではなく 0～6 です</translation>
    </message>
    <message>
        <source>the stated number of frames, %1, is not from 0 to the limit of %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>記載のフレーム数 %1 が 0 から上限 %2 の範囲にありません</translation>
    </message>
    <message>
        <source>the frame time %1 gives no rate within the limits of %2 and %3 frames a second</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム時間 %1 ではレートが %2～%3 fps に収まりません</translation>
    </message>
    <message>
        <source>the file is cut off in a row, after %1 of its %2 numbers</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルが行の途中 (数値 %2 個中 %1 個) で切れています</translation>
    </message>
    <message>
        <source>this row has %1 numbers, but the joints have %2 channels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>この行の数値は %1 個ですが、ジョイントのチャンネルは %2 個です</translation>
    </message>
    <message>
        <source>there are more rows than the limit of %1 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>行数が上限 %1 フレームを超えています</translation>
    </message>
    <message>
        <source>the file is cut off before its first row of motion</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルがモーションの最初の行より前で切れています</translation>
    </message>
    <message>
        <source>%1: the header says %2 frames, but there are %3 rows. Those were read.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: ヘッダーは %2 フレームですが、実際は %3 行です。その分を読み込みました。</translation>
    </message>
    <message>
        <source>Rate: %1 frames a second, as asked.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レート: %1 fps (指定)。</translation>
    </message>
    <message>
        <source>Rate: %1 frames a second, from the file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レート: %1 fps (ファイルから)。</translation>
    </message>
    <message>
        <source>The first frame was dropped, as asked.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>指定どおり最初のフレームを除きました。</translation>
    </message>
    <message>
        <source>The first frame was kept, as asked.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>指定どおり最初のフレームを残しました。</translation>
    </message>
    <message>
        <source>The first frame is a T-pose, and was dropped.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最初のフレームは T ポーズのため除きました。</translation>
    </message>
    <message>
        <source>The first frame is part of the motion, and was kept.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最初のフレームはモーションの一部のため残しました。</translation>
    </message>
    <message>
        <source>The %1 frames that blend out of it now hold the motion&apos;s first pose.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そこから移行する %1 フレームは、モーションの最初のポーズに置き換えました。</translation>
    </message>
    <message>
        <source>The height was changed by %1 cm, to put the feet on the floor.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足を床に着けるため、高さを %1 cm 変更しました。</translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、%2 行目: %3。</translation>
    </message>
    <message>
        <source>the file is cut off where %1 should follow</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 が続くべき位置でファイルが切れています</translation>
    </message>
    <message>
        <source>expected %1, but found &quot;%2&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 が必要ですが、「%2」がありました</translation>
    </message>
    <message>
        <source>the file is cut off where a number should follow</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>数値が続くべき位置でファイルが切れています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a finite number</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は有限の数値ではありません</translation>
    </message>
    <message>
        <source>the number %1 is beyond the limit of %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>数値 %1 は上限 %2 を超えています</translation>
    </message>
    <message>
        <source>Clipweave does not export this kind of file. It exports %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>この種類のファイルはエクスポートできません。対応形式は %1 です。</translation>
    </message>
    <message>
        <source>The range %1 to %2 is backwards, or beyond the limit of %3 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>範囲 %1～%2 は逆順か、上限 %3 フレームを超えています</translation>
    </message>
    <message>
        <source>The rate is %1; the limits are %2 and %3 frames a second</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レートは %1 ですが、範囲は %2～%3 fps です</translation>
    </message>
    <message>
        <source>The unit is %1; the limits are 0.000001 and 1000000 metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>単位は %1 ですが、範囲は 0.000001～1000000 メートルです</translation>
    </message>
    <message>
        <source>A tolerance cannot be below 0, and an ease takes 0 to 60 seconds.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>許容誤差は 0 以上、イーズは 0～60 秒にしてください。</translation>
    </message>
    <message>
        <source>A character to export is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートするキャラクターがプロジェクトにありません。</translation>
    </message>
    <message>
        <source>There is no character to export.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートするキャラクターがありません。</translation>
    </message>
    <message>
        <source>%1: the export would be larger than the limit of %2 MiB. Export fewer frames or characters.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: エクスポートが上限 %2 MiB を超えます。フレームかキャラクターを減らしてください。</translation>
    </message>
    <message>
        <source>%1: a curve&apos;s keys are incomplete, or one is not a number.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: カーブのキーが不完全か、数値でないものがあります。</translation>
    </message>
    <message>
        <source>%1, byte %2: %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、%2 バイト目: %3。</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルが途中で切れています</translation>
    </message>
    <message>
        <source>this is not valid FBX</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>有効な FBX ではありません</translation>
    </message>
    <message>
        <source>records are nested deeper than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レコードの階層が上限 %1 を超えています</translation>
    </message>
    <message>
        <source>a texture that is neither PNG nor JPEG</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>PNG でも JPEG でもないテクスチャ</translation>
    </message>
    <message>
        <source>a texture: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>テクスチャ: %1</translation>
    </message>
    <message>
        <source>%1: take &quot;%2&quot; is longer than the limit of %3 frames, or too long for a file of this size.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: テイク「%2」は上限 %3 フレームを超えるか、ファイルサイズに対して長すぎます。</translation>
    </message>
    <message>
        <source>cameras and lights</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラとライト</translation>
    </message>
    <message>
        <source>constraints: only what is keyed plays</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コンストレイント: キーのあるものだけ再生されます</translation>
    </message>
    <message>
        <source>%1: bone &quot;%2&quot; inherits an uneven scale in a way that Clipweave lacks. Joints are in the right places, but the skin may be skewed.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: ボーン「%2」は Clipweave が未対応の方法で不均一スケールを継承しています。ジョイント位置は正しいですが、スキンが歪む場合があります。</translation>
    </message>
    <message>
        <source>%1: this is not an FBX file: it lacks the header.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: FBX ファイルではありません。ヘッダーがありません。</translation>
    </message>
    <message>
        <source>%1: the file is cut off before its connections.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: ファイルが接続情報の前で切れています。</translation>
    </message>
    <message>
        <source>%1: there is no skeleton, mesh or animation in it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: スケルトン、メッシュ、アニメーションがありません。</translation>
    </message>
    <message>
        <source>%1: there are more bones than the limit of %2, or they are nested deeper than the limit of %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: ボーン数が上限 %2 を超えるか、階層が上限 %3 を超えています。</translation>
    </message>
    <message>
        <source>%1, at %2: %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、%2: %3。</translation>
    </message>
    <message>
        <source>a value is not a number, or is too large</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>値が数値でないか、大きすぎます</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を読み込めません: %2。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 に書き込めません: %2。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder or a device, not a file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 に書き込めません: ファイルではなくフォルダーかデバイスです。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is a folder or a device, not a file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を読み込めません: ファイルではなくフォルダーかデバイスです。</translation>
    </message>
    <message>
        <source>%1: the file is larger than the limit of %2 MiB.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: ファイルが上限 %2 MiB を超えています。</translation>
    </message>
    <message>
        <source>%1: the file is cut off: it has %2 of its %3 bytes.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: ファイルが途中で切れています (%3 バイト中 %2 バイト)。</translation>
    </message>
    <message>
        <source>%1: this is glTF %2. Clipweave reads glTF 2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: glTF %2 です。Clipweave は glTF 2 に対応しています。</translation>
    </message>
    <message>
        <source>%1: a buffer cannot be read. %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: バッファーを読み込めません。%2</translation>
    </message>
    <message>
        <source>the buffer &quot;%1&quot; is cut off: it has %2 of its %3 bytes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バッファー「%1」が途中で切れています (%3 バイト中 %2 バイト)</translation>
    </message>
    <message>
        <source>%1: this is not a glTF file: it lacks &quot;asset&quot; and its &quot;version&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: glTF ファイルではありません。&quot;asset&quot; とその &quot;version&quot; がありません。</translation>
    </message>
    <message>
        <source>%1: this is not a GLB file, which starts with &quot;glTF&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: GLB ファイルではありません。先頭が &quot;glTF&quot; ではありません。</translation>
    </message>
    <message>
        <source>the buffers are larger than the limit of %1 MiB</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バッファーが上限 %1 MiB を超えています</translation>
    </message>
    <message>
        <source>this reaches past the end of its buffer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バッファーの末尾を超えています</translation>
    </message>
    <message>
        <source>%1 is not a type of number</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は数値型ではありません</translation>
    </message>
    <message>
        <source>the sparse values do not fit the accessor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スパース値がアクセサーに合いません</translation>
    </message>
    <message>
        <source>this should have %1 numbers, not %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>数値は %2 個ではなく %1 個必要です</translation>
    </message>
    <message>
        <source>the data would unpack to more than the limit of %1 numbers for a file of this size</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>展開後のデータが、このファイルサイズでの上限 %1 個を超えます</translation>
    </message>
    <message>
        <source>this is used, but does not exist</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>参照されていますが存在しません</translation>
    </message>
    <message>
        <source>a skin needs joints, and a bind matrix for each</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スキンにはジョイントと、それぞれのバインド行列が必要です</translation>
    </message>
    <message>
        <source>this has %1 items for %2 vertices</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>頂点 %2 個に対して項目が %1 個です</translation>
    </message>
    <message>
        <source>points and lines</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>点と線</translation>
    </message>
    <message>
        <source>this node has two parents, or is its own parent</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このノードは親が 2 つあるか、自身が親です</translation>
    </message>
    <message>
        <source>this node is its own parent, or lies in a loop of parents</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このノードは自身が親か、親子関係が循環しています</translation>
    </message>
    <message>
        <source>the times of the keys do not rise</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーの時間が昇順ではありません</translation>
    </message>
    <message>
        <source>there are %1 values for %2 keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キー %2 個に対して値が %1 個です</translation>
    </message>
    <message>
        <source>cameras</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>The skeleton is %1 m tall. If it was made in centimetres, set the unit to cm.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケルトンの身長は %1 m です。センチメートルで作られた場合は単位を cm にしてください。</translation>
    </message>
    <message>
        <source>%1, line 1: the name says %2, but the content is %3. Rename the file to end in %4.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、1 行目: 名前は %2 ですが、内容は %3 です。拡張子を %4 に変更してください。</translation>
    </message>
    <message>
        <source>%1: this is not a kind of file that Clipweave reads (%2).</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Clipweave が読み込める種類 (%2) ではありません。</translation>
    </message>
    <message>
        <source>%1: this is a project, not a motion file. Open it instead.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: モーションファイルではなくプロジェクトです。「開く」を使ってください。</translation>
    </message>
    <message>
        <source>There is no clip &quot;%1&quot;. There are: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ「%1」はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>%1, line %2: the file is cut off before the end of its JSON.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、%2 行目: JSON の途中でファイルが切れています。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid JSON: %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、%2 行目: 有効な JSON ではありません: %3。</translation>
    </message>
    <message>
        <source>%1, line %2: brackets are nested deeper than the limit of %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、%2 行目: 括弧の入れ子が上限 %3 を超えています。</translation>
    </message>
    <message>
        <source>%1, line 1: the file should hold one JSON object, not %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、1 行目: %2 ではなく JSON オブジェクトが 1 つ必要です。</translation>
    </message>
    <message>
        <source>this should be an object, not %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ではなくオブジェクトが必要です</translation>
    </message>
    <message>
        <source>this field is missing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このフィールドがありません</translation>
    </message>
    <message>
        <source>this should be a finite number, not %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ではなく有限の数値が必要です</translation>
    </message>
    <message>
        <source>this should be a whole number from %1 to %2, not %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%3 ではなく %1～%2 の整数が必要です</translation>
    </message>
    <message>
        <source>this should be true or false, not %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ではなく true か false が必要です</translation>
    </message>
    <message>
        <source>this should be text, not %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ではなく文字列が必要です</translation>
    </message>
    <message>
        <source>this should be a list of names</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前のリストが必要です</translation>
    </message>
    <message>
        <source>this is not base64, or it is cut off</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>base64 でないか、途中で切れています</translation>
    </message>
    <message>
        <source>this should be a list of numbers, not %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ではなく数値のリストが必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は %2 のいずれでもありません</translation>
    </message>
    <message>
        <source>this should be a list, not %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ではなくリストが必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a URL, and Clipweave reads none.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は URL です。Clipweave は URL を読み込みません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside the file&apos;s folder. It is read only if you allow that (--allow-outside-files).</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はファイルのフォルダー外にあります。許可した場合のみ読み込みます (--allow-outside-files)。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing. It belongs with this file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このファイルに付属する「%1」がありません。</translation>
    </message>
    <message>
        <source>Its data is not base64, or is cut off.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>データが base64 でないか、途中で切れています。</translation>
    </message>
    <message>
        <source>%1: a mesh&apos;s bind matrix is not a number.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: メッシュのバインド行列が数値ではありません。</translation>
    </message>
    <message>
        <source>%1: the meshes have more joints than the limit of %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: メッシュのジョイント数が上限 %2 を超えています。</translation>
    </message>
    <message>
        <source>%1: mesh &quot;%2&quot; uses a vertex that does not exist.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: メッシュ「%2」が存在しない頂点を使っています。</translation>
    </message>
    <message>
        <source>%1: a vertex of mesh &quot;%2&quot; is not a number.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: メッシュ「%2」の頂点が数値ではありません。</translation>
    </message>
    <message>
        <source>samples need either &quot;values&quot; or &quot;float32&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サンプルには &quot;values&quot; か &quot;float32&quot; が必要です</translation>
    </message>
    <message>
        <source>these should be rising indices of samples</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>昇順のサンプル番号が必要です</translation>
    </message>
    <message>
        <source>a curve needs either keys or samples</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カーブにはキーかサンプルが必要です</translation>
    </message>
    <message>
        <source>%1: this is not a Clipweave project: it lacks &quot;format&quot;: &quot;clipweave&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Clipweave のプロジェクトではありません。&quot;format&quot;: &quot;clipweave&quot; がありません。</translation>
    </message>
    <message>
        <source>%1: this project is of version %2, from a newer Clipweave. This one reads up to version %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: 新しい Clipweave で作られたバージョン %2 のプロジェクトです。読み込めるのはバージョン %3 までです。</translation>
    </message>
    <message>
        <source>this lies beyond the limit of %1 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上限 %1 フレームを超えています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing from the project</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」がプロジェクトにありません</translation>
    </message>
    <message>
        <source>a rotation cannot be all zeros</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>回転をすべて 0 にはできません</translation>
    </message>
    <message>
        <source>bone &quot;%1&quot; is its own parent</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン「%1」は自身が親になっています</translation>
    </message>
    <message>
        <source>the parent &quot;%1&quot; of bone &quot;%2&quot; is missing, or comes after it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン「%2」の親「%1」がないか、後に書かれています</translation>
    </message>
    <message>
        <source>the skeleton has no bone &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケルトンにボーン「%1」はありません</translation>
    </message>
    <message>
        <source>this should be a colour such as #ff8800, not &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」ではなく #ff8800 のような色が必要です</translation>
    </message>
    <message>
        <source>%1: there is not enough memory for this file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: このファイルにはメモリが足りません。</translation>
    </message>
    <message>
        <source>Unit: %1, as asked.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>単位: %1 (指定)。</translation>
    </message>
    <message>
        <source>Unit: %1, detected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>単位: %1 (自動検出)。</translation>
    </message>
    <message>
        <source>Up axis: %1, as asked.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上方向の軸: %1 (指定)。</translation>
    </message>
    <message>
        <source>Up axis: %1, detected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上方向の軸: %1 (自動検出)。</translation>
    </message>
    <message>
        <source>this is not a TaleSpire animation, whose top-level keys are whole frame numbers</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>TaleSpire アニメーションではありません。最上位のキーは整数のフレーム番号である必要があります</translation>
    </message>
    <message>
        <source>this is an older layout of the TaleSpire plugin, with a list at each frame, which the plugin itself no longer loads</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレームごとにリストを持つ TaleSpire プラグインの旧形式で、プラグイン自体も読み込めません</translation>
    </message>
    <message>
        <source>%1: a TaleSpire animation moves from 1 to the limit of 16 characters, and this moves %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: TaleSpire アニメーションのキャラクターは 1 から上限 16 体までですが、%2 体あります。</translation>
    </message>
    <message>
        <source>%1: it moves no bone of &quot;%2&quot;. Give a map of bone names, or another skeleton. Its bones: %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: 「%2」のどのボーンも動かしません。ボーン名マップか別のスケルトンを指定してください。ファイルのボーン: %3。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; has no bone for %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: 「%2」には %3 に対応するボーンがありません。</translation>
    </message>
    <message>
        <source>Rate: %1 updates of the game a second.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レート: 毎秒 %1 回のゲーム更新。</translation>
    </message>
    <message>
        <source>The file holds no skeleton, so it plays on &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルにスケルトンがないため、「%1」で再生します。</translation>
    </message>
    <message>
        <source>The idle clip is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>待機クリップがプロジェクトにありません。</translation>
    </message>
    <message>
        <source>The map of bone names gives two bones the name &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン名マップで 2 つのボーンが同じ名前「%1」になります。</translation>
    </message>
    <message>
        <source>A TaleSpire file for a pair needs two characters, not %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ペア用の TaleSpire ファイルには %1 体ではなく 2 体が必要です。</translation>
    </message>
    <message>
        <source>Each of the %1 characters has a file of its own, such as %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 体のキャラクターは、%2 のようにそれぞれ別ファイルになります。</translation>
    </message>
    <message>
        <source>The plugin looks for animations in the game&apos;s folder TaleSpire_CustomData/Animations.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プラグインはゲームの TaleSpire_CustomData/Animations フォルダーからアニメーションを探します。</translation>
    </message>
    <message>
        <source>%1: the file is empty.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: ファイルが空です。</translation>
    </message>
    <message>
        <source>%1, line 1: this is a Git LFS pointer, not the file itself. Fetch it with &quot;git lfs pull&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、1 行目: ファイル本体ではなく Git LFS ポインターです。「git lfs pull」で取得してください。</translation>
    </message>
    <message>
        <source>%1, line %2: this is a web page (HTML or XML), not the file itself. Download the raw file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、%2 行目: ファイル本体ではなく Web ページ (HTML か XML) です。元のファイルをダウンロードしてください。</translation>
    </message>
    <message>
        <source>%1: this is a compressed archive. Unpack it first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: 圧縮アーカイブです。先に展開してください。</translation>
    </message>
    <message>
        <source>These keys have no curve to go into here.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>これらのキーを入れるカーブがここにはありません。</translation>
    </message>
    <message>
        <source>A key must lie within %1 frames of frame 0, and its value within %2 of 0.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーはフレーム 0 から %1 フレーム以内、値は 0 から %2 以内にしてください。</translation>
    </message>
    <message>
        <source>No keys are selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーが選択されていません。</translation>
    </message>
    <message>
        <source>Keys cannot be scaled in time by %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーの時間を %1 倍にはできません。</translation>
    </message>
    <message>
        <source>There is no curve to key.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを打つカーブがありません。</translation>
    </message>
    <message>
        <source>No keys have been copied.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コピーされたキーがありません。</translation>
    </message>
    <message>
        <source>There is no character to add a layer to.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レイヤーを追加するキャラクターがありません。</translation>
    </message>
    <message>
        <source>A layer cannot run from frame %1 to frame %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %1～%2 のレイヤーは作れません。</translation>
    </message>
    <message>
        <source>There is no character to take a pose from.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズを取得するキャラクターがありません。</translation>
    </message>
    <message>
        <source>The pose does not fit the skeleton of &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズが「%1」のスケルトンに合いません。</translation>
    </message>
    <message>
        <source>The strip no longer exists</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップはもう存在しません</translation>
    </message>
    <message>
        <source>Track &quot;%1&quot; is locked</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラック「%1」はロックされています</translation>
    </message>
    <message>
        <source>the step between samples must be above 0</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サンプル間隔は 0 より大きくしてください</translation>
    </message>
    <message>
        <source>a key lies beyond the limit of %1 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーが上限 %1 フレームを超えています</translation>
    </message>
    <message>
        <source>the key at frame %1 is not after the one before it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %1 のキーが直前のキーより後にありません</translation>
    </message>
    <message>
        <source>the influence must be from 0 to 1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>影響度は 0～1 にしてください</translation>
    </message>
    <message>
        <source>a ramp must be from 0 to %1 frames long</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ランプの長さは 0～%1 フレームにしてください</translation>
    </message>
    <message>
        <source>a mask&apos;s weights must be from 0 to 1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マスクのウェイトは 0～1 にしてください</translation>
    </message>
    <message>
        <source>the clip range ends before it starts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ範囲の終了が開始より前です</translation>
    </message>
    <message>
        <source>scale and repeat must be above 0, and within the limit of %1 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケールとリピートは 0 より大きく、上限 %1 フレーム以内にしてください</translation>
    </message>
    <message>
        <source>it reaches beyond the limit of %1 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上限 %1 フレームを超えています</translation>
    </message>
    <message>
        <source>Transition &quot;%1&quot; needs a strip on each side</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トランジション「%1」の両側にストリップが必要です</translation>
    </message>
    <message>
        <source>Strips &quot;%1&quot; and &quot;%2&quot; overlap, with a transition between them</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トランジションを挟むストリップ「%1」と「%2」が重なっています</translation>
    </message>
    <message>
        <source>Strips &quot;%1&quot; and &quot;%2&quot; are out of order, or one lies wholly inside the other</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ「%1」と「%2」の順序が逆か、一方が他方に完全に含まれています</translation>
    </message>
    <message>
        <source>Three strips overlap: &quot;%1&quot;, &quot;%2&quot; and &quot;%3&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>3 つのストリップが重なっています:「%1」「%2」「%3」</translation>
    </message>
    <message>
        <source>Metas nest deeper than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メタの入れ子が上限 %1 を超えています</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot;: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ「%1」: %2</translation>
    </message>
    <message>
        <source>Meta &quot;%1&quot; holds no strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メタ「%1」にストリップがありません</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is used twice</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前「%1」が重複しています</translation>
    </message>
    <message>
        <source>The mesh is bound to a bone that does not exist</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メッシュが存在しないボーンにバインドされています</translation>
    </message>
    <message>
        <source>Material &quot;%1&quot; uses a texture that does not exist</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マテリアル「%1」が存在しないテクスチャを使っています</translation>
    </message>
    <message>
        <source>Mesh part &quot;%1&quot; uses a vertex, joint or material that does not exist</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メッシュパーツ「%1」が存在しない頂点、ジョイント、マテリアルを使っています</translation>
    </message>
    <message>
        <source>It needs from 1 to the limit of %1 bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン数は 1 から上限 %1 までです</translation>
    </message>
    <message>
        <source>The parent of bone &quot;%1&quot; does not come before it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン「%1」の親がそれより前にありません</translation>
    </message>
    <message>
        <source>The rest transform of bone &quot;%1&quot; is not valid</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン「%1」のレストトランスフォームが無効です</translation>
    </message>
    <message>
        <source>A role names a bone that does not exist</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>役割が存在しないボーンを指しています</translation>
    </message>
    <message>
        <source>The unit must be above 0</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>単位は 0 より大きくしてください</translation>
    </message>
    <message>
        <source>the property has no such component</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロパティにその成分はありません</translation>
    </message>
    <message>
        <source>there are two curves for it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カーブが 2 つあります</translation>
    </message>
    <message>
        <source>Clip &quot;%1&quot;, %2[%3]: %4</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ「%1」、%2[%3]: %4</translation>
    </message>
    <message>
        <source>Clip &quot;%1&quot; has a contact that ends before it starts, or is beyond the limit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ「%1」に、終了が開始より前か上限を超える接地があります</translation>
    </message>
    <message>
        <source>Its skeleton is missing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケルトンがありません</translation>
    </message>
    <message>
        <source>Its action needs a clip, and an influence from 0 to 1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>アクションにはクリップと 0～1 の影響度が必要です</translation>
    </message>
    <message>
        <source>The clip of strip &quot;%1&quot; is missing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ「%1」のクリップがありません</translation>
    </message>
    <message>
        <source>Skeleton &quot;%1&quot;: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケルトン「%1」: %2</translation>
    </message>
    <message>
        <source>Character &quot;%1&quot;: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクター「%1」: %2</translation>
    </message>
    <message>
        <source>There are more strips than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ数が上限 %1 を超えています</translation>
    </message>
    <message>
        <source>Frame %1 is not within &quot;%2&quot;, which runs from %3 to %4.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %1 は「%2」(%3～%4) の中にありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not additive.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は加算化されていません。</translation>
    </message>
    <message>
        <source>The map takes motion from &quot;%1&quot;, but the skeleton &quot;%2&quot; has no such bone.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マップの元ボーン「%1」がスケルトン「%2」にありません。</translation>
    </message>
    <message>
        <source>The map gives motion to &quot;%1&quot;, but the skeleton &quot;%2&quot; has no such bone.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マップの先ボーン「%1」がスケルトン「%2」にありません。</translation>
    </message>
    <message>
        <source>%1 is no bone map: it has no object called &quot;bones&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 はボーンマップではありません。&quot;bones&quot; オブジェクトがありません。</translation>
    </message>
    <message>
        <source>%1: the source of the bone &quot;%2&quot; must be a name.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: ボーン「%2」のソースは名前で指定してください。</translation>
    </message>
    <message>
        <source>A contact must end after it starts.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>接地の終了は開始より後にしてください。</translation>
    </message>
    <message>
        <source>A contact from %1 to %2 is not within &quot;%3&quot;, which runs from %4 to %5.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1～%2 の接地は「%3」(%4～%5) の中にありません。</translation>
    </message>
    <message>
        <source>Foot lock needs hips and two legs, and none were found in the skeleton &quot;%1&quot;. Give its bones their roles first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フットロックには腰と両脚が必要ですが、スケルトン「%1」に見つかりません。先にボーンの役割を設定してください。</translation>
    </message>
    <message>
        <source>There is no strip before &quot;%1&quot; to join it to.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」の前につなぐストリップがありません。</translation>
    </message>
    <message>
        <source>There is nothing to join. Select two or more clip strips, or one that follows another.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>つなぐものがありません。クリップのストリップを 2 つ以上か、他に続く 1 つを選択してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; plays %2 s of its clip, which holds no cycle of %3 to %4 s.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」が再生する %2 秒の中に、%3～%4 秒のサイクルはありません。</translation>
    </message>
    <message>
        <source>A cycle from %1 to %2 is not within &quot;%3&quot;, which runs from %4 to %5.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1～%2 のサイクルは「%3」(%4～%5) の中にありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a time warp, which cannot repeat. Remove that first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」にはタイムワープがあり、リピートできません。先に削除してください。</translation>
    </message>
    <message>
        <source>The skeleton &quot;%1&quot; has no bone in the role %2. Give it one, or choose the bones yourself.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケルトン「%1」に役割 %2 のボーンがありません。役割を設定するか、ボーンを直接選んでください。</translation>
    </message>
    <message>
        <source>The skeleton &quot;%1&quot; has no bone &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケルトン「%1」にボーン「%2」はありません。</translation>
    </message>
    <message>
        <source>The weight of &quot;%1&quot; is %2. It must be from 0 to 1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」のウェイトは %2 です。0～1 にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot play on &quot;%2&quot;: they share no bone name, and are not both figures with hips. Give both skeletons their roles first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は「%2」で再生できません。共通のボーン名がなく、両方が腰のある人型でもありません。先に両方のスケルトンに役割を設定してください。</translation>
    </message>
    <message>
        <source>That clip is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのクリップはもうプロジェクトにありません。</translation>
    </message>
    <message>
        <source>That character is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのキャラクターはもうプロジェクトにありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was made for this skeleton, so it has no bone map.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はこのスケルトン用のため、ボーンマップはありません。</translation>
    </message>
    <message>
        <source>The clip that &quot;%1&quot; was retargeted from is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」のリターゲット元のクリップはもうプロジェクトにありません。</translation>
    </message>
    <message>
        <source>With that map no bone of &quot;%1&quot; would move.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのマップでは「%1」のどのボーンも動きません。</translation>
    </message>
    <message>
        <source>That bone is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのボーンはもうプロジェクトにありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the %2: it is not below &quot;%3&quot;, the %4.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は %2 にできません。「%3」(%4) の下にありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the root: the root is the hips or a bone above them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はルートにできません。ルートは腰かその上位のボーンです。</translation>
    </message>
    <message>
        <source>That skeleton is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのスケルトンはもうプロジェクトにありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no animation. To play clips on its skeleton, give it as --onto.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」にアニメーションがありません。そのスケルトンでクリップを再生するには --onto で指定してください。</translation>
    </message>
    <message>
        <source>There are no clips to lay out.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>並べるクリップがありません。</translation>
    </message>
    <message>
        <source>The overlap is %1 frames. It cannot be negative.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>重なりが %1 フレームです。負の値にはできません。</translation>
    </message>
    <message>
        <source>The fade into &quot;%1&quot; is %2 frames long, since the clips are too short for %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップが %3 フレームには短いため、「%1」へのフェードは %2 フレームです。</translation>
    </message>
    <message>
        <source>That strip is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのストリップはもうプロジェクトにありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; plays no clip of its own. Choose a clip strip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」には自身のクリップがありません。クリップのストリップを選んでください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; repeats, and a time warp plays a clip once. Split off the cycle to warp, or merge it first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はリピートしますが、タイムワープはクリップを 1 回だけ再生します。対象のサイクルを分割するか、先にマージしてください。</translation>
    </message>
    <message>
        <source>The speed is %1. It must be from 0.01 to 100, where 1 changes nothing.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>速度が %1 です。0.01～100 にしてください (1 で変化なし)。</translation>
    </message>
    <message>
        <source>A change of pace needs a range of at least one frame.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>速度の変更には 1 フレーム以上の範囲が必要です。</translation>
    </message>
    <message>
        <source>A hold lasts at least one frame, not %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ホールドは %1 ではなく 1 フレーム以上にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no time warp.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」にタイムワープはありません。</translation>
    </message>
    <message>
        <source>The character has no bone &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターにボーン「%1」はありません</translation>
    </message>
    <message>
        <source>A fade must last from 0 to %1 seconds</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フェードは 0～%1 秒にしてください</translation>
    </message>
    <message>
        <source>The speed must be from 0.001 to 1000</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>速度は 0.001～1000 にしてください</translation>
    </message>
    <message>
        <source>The weight must be from 0 to 1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ウェイトは 0～1 にしてください</translation>
    </message>
    <message>
        <source>There is no character &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクター「%1」はありません</translation>
    </message>
    <message>
        <source>Character &quot;%1&quot; has no bone &quot;%2&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクター「%1」にボーン「%2」はありません</translation>
    </message>
    <message>
        <source>There is no animation &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>アニメーション「%1」はありません</translation>
    </message>
    <message>
        <source>The position or heading is not a number, or is too large</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置か向きが数値でないか、大きすぎます</translation>
    </message>
    <message>
        <source>A pair needs two characters, but both are &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ペアには 2 体必要ですが、どちらも「%1」です</translation>
    </message>
    <message>
        <source>The handle is stale: its animation is not playing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ハンドルが無効です。アニメーションは再生されていません</translation>
    </message>
    <message>
        <source>The rotation is zero, or not a number</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>回転が 0 か、数値ではありません</translation>
    </message>
    <message>
        <source>The offset is not a number, or is too large</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>オフセットが数値でないか、大きすぎます</translation>
    </message>
    <message>
        <source>A time step must be from 0 to %1 seconds</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイムステップは 0～%1 秒にしてください</translation>
    </message>
    <message>
        <source>The pose is of another skeleton</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>別のスケルトンのポーズです</translation>
    </message>
    <message>
        <source>%1 has no animation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 にアニメーションがありません</translation>
    </message>
    <message>
        <source>%1 has no clip &quot;%2&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 にクリップ「%2」はありません</translation>
    </message>
    <message>
        <source>Character &quot;%1&quot; needs a skeleton</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクター「%1」にはスケルトンが必要です</translation>
    </message>
    <message>
        <source>There is already a character &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクター「%1」は既にあります</translation>
    </message>
    <message>
        <source>Animation &quot;%1&quot; needs a clip and a rate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>アニメーション「%1」にはクリップとレートが必要です</translation>
    </message>
    <message>
        <source>%1 has no character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 にキャラクターがありません</translation>
    </message>
    <message>
        <source>The mannequin has no clip &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マネキンにクリップ「%1」はありません</translation>
    </message>
    <message>
        <source>ffmpeg is not installed.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ffmpeg がインストールされていません。</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を起動できませんでした。</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ffmpeg が失敗しました: %1</translation>
    </message>
    <message>
        <source>%1 could not be written: it is a folder.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 に書き込めませんでした: フォルダーです。</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 に書き込めませんでした: %2。</translation>
    </message>
    <message>
        <source>%1: a playblast&apos;s name must end in .png, .mp4, .mov, .mkv, .webm or .gif.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: プレイブラストの拡張子は .png、.mp4、.mov、.mkv、.webm、.gif のいずれかにしてください。</translation>
    </message>
    <message>
        <source>A playblast&apos;s sides must be from %1 to %2 pixels.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プレイブラストの各辺は %1～%2 ピクセルにしてください。</translation>
    </message>
    <message>
        <source>The playblast&apos;s last frame is before its first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プレイブラストの終了フレームが開始より前です。</translation>
    </message>
    <message>
        <source>%1: a playblast may have at most %2 frames.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: プレイブラストは最大 %2 フレームです。</translation>
    </message>
    <message>
        <source>%1 could not be written: a video needs ffmpeg, which is not installed. A PNG sequence does not.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 に書き込めませんでした: 動画に必要な ffmpeg がありません。PNG 連番には不要です。</translation>
    </message>
    <message>
        <source>The character no longer exists</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターはもう存在しません</translation>
    </message>
    <message>
        <source>The falloff must not be negative, and the key must lie within the limit of %1 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>減衰は 0 以上、キーは上限 %1 フレーム以内にしてください</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; has no clip of its own to key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ「%1」にはキーを打つ自身のクリップがありません</translation>
    </message>
    <message>
        <source>The bone no longer exists</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンはもう存在しません</translation>
    </message>
    <message>
        <source>Bone &quot;%1&quot; is turned by %2, not by %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン「%1」の回転は %3 ではなく %2 です</translation>
    </message>
    <message>
        <source>The value for %1 is not valid</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 の値が無効です</translation>
    </message>
    <message>
        <source>No key at frame %1 gives this pose: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %1 でこのポーズになるキーはありません: %2</translation>
    </message>
    <message>
        <source>This merge cannot keep the result on frames %1: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このマージではフレーム %1 の結果を保てません: %2</translation>
    </message>
    <message>
        <source>This merge cannot keep the result on frames %1: %2. It works with blend %3 and influence %4, just above the selection</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このマージではフレーム %1 の結果を保てません: %2。選択のすぐ上で、ブレンド %3、影響度 %4 なら可能です</translation>
    </message>
    <message>
        <source>There are no strips to merge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マージするストリップがありません</translation>
    </message>
    <message>
        <source>The influence must be from 0 to 1, and the tolerance must not be negative</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>影響度は 0～1、許容誤差は 0 以上にしてください</translation>
    </message>
    <message>
        <source>A merged strip with zero influence could keep nothing. Choose an influence above 0</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>影響度 0 のマージでは何も保てません。0 より大きい影響度を選んでください</translation>
    </message>
    <message>
        <source>The strips belong to several characters. Merge those of one at a time</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップが複数のキャラクターにまたがっています。1 体ずつマージしてください</translation>
    </message>
    <message>
        <source>Skeleton &quot;%1&quot; has no bone &quot;%2&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケルトン「%1」にボーン「%2」はありません</translation>
    </message>
    <message>
        <source>The merge is beyond the limit of %1 values. Shorten the playback range, or merge fewer bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マージが値の上限 %1 個を超えます。再生範囲を短くするか、ボーンを減らしてください</translation>
    </message>
    <message>
        <source>The selection has no curves to merge: strip &quot;%1&quot; plays none of the chosen channels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マージするカーブがありません: ストリップ「%1」は選んだチャンネルを再生しません</translation>
    </message>
    <message>
        <source>Character &quot;%1&quot; has no such track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクター「%1」にそのトラックはありません</translation>
    </message>
    <message>
        <source>strip &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ「%1」</translation>
    </message>
    <message>
        <source>the action &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>アクション「%1」</translation>
    </message>
    <message>
        <source>%1 is fully replaced by %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は %2 で完全に置き換えられています</translation>
    </message>
    <message>
        <source>%1 is multiplied by zero in %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は %2 で 0 倍されています</translation>
    </message>
    <message>
        <source>%1 is out of reach, as %2 has no influence on it here</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%2 がここでは影響しないため、%1 に届きません</translation>
    </message>
    <message>
        <source>%1 is out of reach, as %2 does not play here</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%2 がここでは再生されないため、%1 に届きません</translation>
    </message>
    <message>
        <source>%1 is held in place by the root matching of %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は %2 のルートマッチで固定されています</translation>
    </message>
    <message>
        <source>%1 would need a turn of more than 180 degrees, or one that the blend of %2 cannot give</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 には 180 度を超える回転か、%2 のブレンドでは出せない回転が必要です</translation>
    </message>
    <message>
        <source>%1 has no value that gives this result through %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 には %2 を通してこの結果になる値がありません</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1; and %2 more channels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1。他 %2 チャンネル</translation>
    </message>
    <message>
        <source>The tolerance must be above 0</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>許容誤差は 0 より大きくしてください</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; was not made by a merge, or its sources have been deleted</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ「%1」はマージで作られていないか、元のストリップが削除されています</translation>
    </message>
    <message>
        <source>%1 has no sound in it, or is cut off.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 に音声がないか、途中で切れています。</translation>
    </message>
    <message>
        <source>The project has no sound track.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトにサウンドトラックがありません。</translation>
    </message>
    <message>
        <source>%1 could not be converted: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を変換できませんでした: %2。</translation>
    </message>
    <message>
        <source>%1 is too long: a sound track may be at most %2 MB as WAV.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は長すぎます: サウンドトラックは WAV で最大 %2 MB です。</translation>
    </message>
    <message>
        <source>The sound must start within %1 frames of frame 0.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドの開始はフレーム 0 から %1 フレーム以内にしてください。</translation>
    </message>
    <message>
        <source>There is not enough memory for this</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>The work stopped on an internal error: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>内部エラーで処理が停止しました: %1</translation>
    </message>
    <message>
        <source>Strips cannot be merged in tweak mode. Leave it first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>調整モードではストリップをマージできません。先に終了してください。</translation>
    </message>
    <message>
        <source>Choose at least one bone and one property.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンとプロパティを 1 つ以上選んでください。</translation>
    </message>
    <message>
        <source>No strip is selected, so there is no character to export</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップが未選択のため、エクスポートするキャラクターがありません</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; is no longer in the project</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ「%1」はもうプロジェクトにありません</translation>
    </message>
    <message>
        <source>%1 no longer has the clip &quot;%2&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 にクリップ「%2」はもうありません</translation>
    </message>
    <message>
        <source>There is no character to play the clip. Import one first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを再生するキャラクターがありません。先にインポートしてください。</translation>
    </message>
    <message>
        <source>there are more nodes than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ノード数が上限 %1 を超えています</translation>
    </message>
    <message>
        <source>curves and NURBS surfaces</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カーブと NURBS サーフェス</translation>
    </message>
    <message>
        <source>Dropped on import: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>インポート時に除外: %1</translation>
    </message>
    <message>
        <source>The clip of the move &quot;%1&quot; is gone. Generate the battle again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>動作「%1」のクリップがありません。バトルを生成し直してください</translation>
    </message>
    <message>
        <source>Merges that would have hidden the new fight were undone: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新しい戦闘を隠してしまうマージを解除しました: %1</translation>
    </message>
    <message>
        <source>Track &quot;%1&quot; of &quot;%2&quot; is locked, and the new fight would change it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%2」のトラック「%1」はロックされていますが、新しい戦闘で変更されてしまいます</translation>
    </message>
    <message>
        <source>the character&apos;s place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターの配置</translation>
    </message>
    <message>
        <source>foot lock</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フットロック</translation>
    </message>
    <message>
        <source>%1 holds no mesh. Export %2 to keep it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 はメッシュを保持しません。残すには %2 でエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 holds no scale, and &quot;%2&quot; is scaled. Export %3 to keep that.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 はスケールを保持しませんが、「%2」はスケールされています。残すには %3 でエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 holds no locations of bones, and &quot;%2&quot; moves in its parent. Export %3 to keep that.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 はボーンの位置を保持しませんが、「%2」は親に対して移動します。残すには %3 でエクスポートしてください。</translation>
    </message>
    <message>
        <source>The file does not show how these bones are rolled, so that is a guess: %1. Check them under Motion &gt; Bone Roles.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>次のボーンのロールはファイルから分からないため推測です: %1。モーション &gt; ボーンの役割 で確認してください。</translation>
    </message>
    <message>
        <source>there should be one sample for each place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>各位置にサンプルが 1 つ必要です</translation>
    </message>
    <message>
        <source>these should rise from 0, through every whole number up to the last</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>0 から始まり、最後まですべての整数を通って増加する必要があります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; depends on an object that is missing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は存在しないオブジェクトに依存しています</translation>
    </message>
    <message>
        <source>An object cannot depend on itself: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>オブジェクトは自分自身に依存できません: %1</translation>
    </message>
    <message>
        <source>Replace</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>置換</translation>
    </message>
    <message>
        <source>Combine</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>合成</translation>
    </message>
    <message>
        <source>Add</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>追加</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>減算</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>乗算</translation>
    </message>
    <message>
        <source>Hold</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Hold forward</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>以降をホールド</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Linear</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リニア</translation>
    </message>
    <message>
        <source>Restart</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>先頭に戻る</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>続ける</translation>
    </message>
    <message>
        <source>In place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>その場</translation>
    </message>
    <message>
        <source>Root</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ルート</translation>
    </message>
    <message>
        <source>Hips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>腰</translation>
    </message>
    <message>
        <source>Spine</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>背骨</translation>
    </message>
    <message>
        <source>Chest</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>胸</translation>
    </message>
    <message>
        <source>Neck</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>首</translation>
    </message>
    <message>
        <source>Head</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>頭</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>左肩</translation>
    </message>
    <message>
        <source>Left upper arm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>左上腕</translation>
    </message>
    <message>
        <source>Left forearm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>左前腕</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>左手</translation>
    </message>
    <message>
        <source>Left thigh</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>左太もも</translation>
    </message>
    <message>
        <source>Left shin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>左すね</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>左足</translation>
    </message>
    <message>
        <source>Left toe</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>左つま先</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>右肩</translation>
    </message>
    <message>
        <source>Right upper arm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>右上腕</translation>
    </message>
    <message>
        <source>Right forearm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>右前腕</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>右手</translation>
    </message>
    <message>
        <source>Right thigh</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>右太もも</translation>
    </message>
    <message>
        <source>Right shin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>右すね</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>右足</translation>
    </message>
    <message>
        <source>Right toe</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>右つま先</translation>
    </message>
    <message>
        <source>Tail</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>尻尾</translation>
    </message>
    <message>
        <source>Off</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Previous</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>前</translation>
    </message>
    <message>
        <source>Next</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>次</translation>
    </message>
    <message>
        <source>the step of foot lock is beyond what a change of rate can give</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フットロックの間隔が、フレームレートの変更で生じる範囲を超えています</translation>
    </message>
    <message>
        <source>The reference pose of bone &quot;%1&quot; is not valid</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン「%1」の基準ポーズが無効です</translation>
    </message>
    <message>
        <source>It has more morphs than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーフの数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>The arm spacing is %1 degrees. It must be from -45 to 45.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>腕の間隔が %1 度です。-45 から 45 の範囲にしてください。</translation>
    </message>
    <message>
        <source>--%1 takes m, cm, mm, in, ft, cmu or a number above 0, not &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--%1 には m、cm、mm、in、ft、cmu または 0 より大きい数を指定します。「%2」は使えません。</translation>
    </message>
    <message>
        <source>%1: there is no character in it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: キャラクターが含まれていません。</translation>
    </message>
    <message>
        <source>--%1 does not apply to %2 input.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--%1 は %2 の入力には使えません。</translation>
    </message>
    <message>
        <source>A motion file&apos;s clip or take, by name or index; the first by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーションファイルのクリップまたはテイク（名前か番号）。既定は最初のもの</translation>
    </message>
    <message>
        <source>The project&apos;s rate; the motion keeps its duration</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトのレート。モーションの長さは変わりません</translation>
    </message>
    <message>
        <source>Keep a motion file&apos;s unit, axes and every frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーションファイルの単位、軸、全フレームを保持</translation>
    </message>
    <message>
        <source>A motion file&apos;s unit: m, cm, mm, in, ft, cmu, or metres per unit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーションファイルの単位: m、cm、mm、in、ft、cmu、または 1 単位あたりのメートル</translation>
    </message>
    <message>
        <source>A motion file&apos;s up axis</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーションファイルの上方向の軸</translation>
    </message>
    <message>
        <source>The rate of a BVH or TaleSpire file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>BVH または TaleSpire ファイルのレート</translation>
    </message>
    <message>
        <source>Whether a BVH&apos;s first frame is motion (keep) or a T-pose (drop)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>BVH の最初のフレームがモーション（keep）か T ポーズ（drop）か</translation>
    </message>
    <message>
        <source>Do not move a BVH figure up or down to stand on the floor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>BVH のフィギュアを床に合わせて上下させない</translation>
    </message>
    <message>
        <source>Read a glTF&apos;s buffers and images from outside its folder</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>glTF のバッファーと画像をフォルダーの外からも読む</translation>
    </message>
    <message>
        <source>A file whose first character a TaleSpire file plays on; the mannequin by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>TaleSpire ファイルを再生するキャラクターを含むファイル。既定はマネキン</translation>
    </message>
    <message>
        <source>A JSON object from our bone names to those in a TaleSpire file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン名を TaleSpire ファイルの名前に対応づける JSON オブジェクト</translation>
    </message>
    <message>
        <source>TaleSpire angles are the bones&apos; own, not their turn from the rest pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>TaleSpire の角度をレストポーズからの回転ではなくボーン自身の角度とする</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no strip &quot;%2&quot;. There are: %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」にストリップ「%2」はありません。あるのは %3 です。</translation>
    </message>
    <message>
        <source>The project has no marker called &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトにマーカー「%1」はありません。</translation>
    </message>
    <message>
        <source>There is no sound &quot;%1&quot;. There are: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンド「%1」はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>What this edit was meant for is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>この編集の対象はもうプロジェクトにありません。</translation>
    </message>
    <message>
        <source>There is no character &quot;%1&quot;. There are: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクター「%1」はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no track &quot;%2&quot;. There are: %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」にトラック「%2」はありません。あるのは %3 です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no parameter &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」にパラメーター「%2」はありません。</translation>
    </message>
    <message>
        <source>The project has no character.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトにキャラクターがありません。</translation>
    </message>
    <message>
        <source>No track is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックが選択されていません。</translation>
    </message>
    <message>
        <source>No bone is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンが選択されていません。</translation>
    </message>
    <message>
        <source>No clip of the project is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトのクリップが選択されていません。</translation>
    </message>
    <message>
        <source>There is no marker at the playhead.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生ヘッドの位置にマーカーがありません。</translation>
    </message>
    <message>
        <source>This needs a value: %1 (%2).</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>値が必要です: %1（%2）。</translation>
    </message>
    <message>
        <source>There is no operation &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>操作「%1」はありません。</translation>
    </message>
    <message>
        <source>The character&apos;s name; the first by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターの名前。既定は最初のもの</translation>
    </message>
    <message>
        <source>The track&apos;s name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックの名前</translation>
    </message>
    <message>
        <source>The strip&apos;s name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップの名前</translation>
    </message>
    <message>
        <source>Names of strips, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップの名前（カンマ区切り）</translation>
    </message>
    <message>
        <source>Names of bones, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンの名前（カンマ区切り）</translation>
    </message>
    <message>
        <source>Later strips on the track follow</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラック上の後続のストリップが追従</translation>
    </message>
    <message>
        <source>The strip to key; without it, the character&apos;s action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを打つストリップ。省略時はキャラクターのアクション</translation>
    </message>
    <message>
        <source>When, in the scene</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>シーン内の時間</translation>
    </message>
    <message>
        <source>Leave out the tracks above the strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップより上のトラックを除外</translation>
    </message>
    <message>
        <source>Key every strip that plays the clip, not this one alone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このストリップだけでなく、クリップを再生するすべてのストリップにキーを打つ</translation>
    </message>
    <message>
        <source>How far to each side the edit eases in and out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>編集が前後にイーズする範囲</translation>
    </message>
    <message>
        <source>Generate Battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトルを生成</translation>
    </message>
    <message>
        <source>Generate a fight as ordinary strips, or direct one</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>通常のストリップとして戦闘を生成、または演出</translation>
    </message>
    <message>
        <source>A character&apos;s file, a project, or a battle to direct; the mannequin by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターのファイル、プロジェクト、または演出するバトル。既定はマネキン</translation>
    </message>
    <message>
        <source>How many in all, shared among the teams</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>合計の人数（チームに分配）</translation>
    </message>
    <message>
        <source>The same seed gives the same result</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>同じシードなら同じ結果になります</translation>
    </message>
    <message>
        <source>A JSON file of teams, clips, outcomes and distances</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>チーム、クリップ、結果、距離を記した JSON ファイル</translation>
    </message>
    <message>
        <source>Write the events, teams and survivors as JSON</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>イベント、チーム、生存者を JSON で書き出す</translation>
    </message>
    <message>
        <source>When the fight stops</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>戦闘を打ち切る時間</translation>
    </message>
    <message>
        <source>A fighter whose duels a re-roll leaves as they are</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再抽選しても決闘が変わらない戦闘員</translation>
    </message>
    <message>
        <source>A fighter to release</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>固定を解除する戦闘員</translation>
    </message>
    <message>
        <source>Play the battle on with another seed from this frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このフレームから別のシードでバトルを続ける</translation>
    </message>
    <message>
        <source>The seed of that re-roll; a new one by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再抽選のシード。既定は新しいもの</translation>
    </message>
    <message>
        <source>NAME@FRAME: that fighter wins its duel at or after that frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>NAME@FRAME: その戦闘員がそのフレーム以降の決闘に勝ちます</translation>
    </message>
    <message>
        <source>Write the recipe with every field</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべての項目を含むレシピを書き出す</translation>
    </message>
    <message>
        <source>How many to use; all cores by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>使用する数。既定はすべてのコア</translation>
    </message>
    <message>
        <source>The project has no skeleton called &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトにスケルトン「%1」はありません。</translation>
    </message>
    <message>
        <source>The mesh has no part &quot;%1&quot;. Its parts are: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メッシュにパーツ「%1」はありません。パーツは %2 です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no mesh.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」にはメッシュがありません。</translation>
    </message>
    <message>
        <source>Add Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターを追加</translation>
    </message>
    <message>
        <source>Add a character with one empty track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>空のトラックを 1 つ持つキャラクターを追加</translation>
    </message>
    <message>
        <source>Its name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>The name of its skeleton; the first by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケルトンの名前。既定は最初のもの</translation>
    </message>
    <message>
        <source>Duplicate Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターを複製</translation>
    </message>
    <message>
        <source>Copy a character with its tracks</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターをトラックごとコピー</translation>
    </message>
    <message>
        <source>The copy&apos;s name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コピーの名前</translation>
    </message>
    <message>
        <source>To the side</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>横方向</translation>
    </message>
    <message>
        <source>The copy shares the clips, and stands a metre aside.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コピーはクリップを共有し、1 メートル横に立ちます。</translation>
    </message>
    <message>
        <source>Delete Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターを削除</translation>
    </message>
    <message>
        <source>Delete a character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターを削除</translation>
    </message>
    <message>
        <source>Rename Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクター名を変更</translation>
    </message>
    <message>
        <source>Rename a character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターの名前を変更</translation>
    </message>
    <message>
        <source>A new name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>Place Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターを配置</translation>
    </message>
    <message>
        <source>Set where a character stands, with all that it plays</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターの立ち位置を、再生する動きごと設定</translation>
    </message>
    <message>
        <source>Upwards</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上方向</translation>
    </message>
    <message>
        <source>Forwards</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>前方向</translation>
    </message>
    <message>
        <source>About the vertical</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>垂直軸まわり</translation>
    </message>
    <message>
        <source>Show or Hide Mesh Parts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メッシュパーツの表示と非表示</translation>
    </message>
    <message>
        <source>Show or hide parts of a character&apos;s mesh</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターのメッシュのパーツを表示または非表示にする</translation>
    </message>
    <message>
        <source>The parts to show, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>表示するパーツ（カンマ区切り）</translation>
    </message>
    <message>
        <source>The parts to hide, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>非表示にするパーツ（カンマ区切り）</translation>
    </message>
    <message>
        <source>%1 is at %2 frames a second, and the files before it at %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は毎秒 %2 フレームですが、それより前のファイルは %3 です</translation>
    </message>
    <message>
        <source>--weight takes CLIP=NUMBER, not &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--weight には CLIP=NUMBER を指定します。「%1」は使えません</translation>
    </message>
    <message>
        <source>Random Fill</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ランダム配置</translation>
    </message>
    <message>
        <source>Make copies of a character, each with clips drawn at random</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ランダムに選んだクリップを持つキャラクターのコピーを作成</translation>
    </message>
    <message>
        <source>Motion files or projects. The first gives the character; with none, the mannequin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーションファイルまたはプロジェクト。最初のものがキャラクターになり、省略時はマネキン</translation>
    </message>
    <message>
        <source>How many characters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターの数</translation>
    </message>
    <message>
        <source>How many strips each gets</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>1 体あたりのストリップ数</translation>
    </message>
    <message>
        <source>CLIP=NUMBER: how often that clip is drawn</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>CLIP=NUMBER: そのクリップが選ばれる頻度</translation>
    </message>
    <message>
        <source>The weight of the other clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>その他のクリップの重み</translation>
    </message>
    <message>
        <source>The length of each fade</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>各フェードの長さ</translation>
    </message>
    <message>
        <source>How far apart the copies start</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開始時のコピーの間隔</translation>
    </message>
    <message>
        <source>--pick is %1, but the choices are 1 to %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--pick は %1 ですが、選べるのは 1 から %2 です。</translation>
    </message>
    <message>
        <source>--pick chooses for one join: give only its later strip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--pick は 1 つのつなぎ用です。後ろのストリップだけを指定してください。</translation>
    </message>
    <message>
        <source>Give --foot and --source, or --detect.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--foot と --source、または --detect を指定してください。</translation>
    </message>
    <message>
        <source>Blend at Best Joins</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最適なつなぎでブレンド</translation>
    </message>
    <message>
        <source>Overlap strips at their best cut points, with foot lock</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最適なカット点でストリップを重ね、フットロックをかける</translation>
    </message>
    <message>
        <source>Whether to trim to the best cut points</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最適なカット点でトリムするか</translation>
    </message>
    <message>
        <source>Whether to switch foot lock on</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フットロックをオンにするか</translation>
    </message>
    <message>
        <source>Which of the offers that `joins` lists</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>`joins` が示す候補のどれを使うか</translation>
    </message>
    <message>
        <source>Foot Lock</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フットロック</translation>
    </message>
    <message>
        <source>Pin planted feet through strips and their fades</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップとそのフェードの間、接地した足を固定</translation>
    </message>
    <message>
        <source>Switch it off</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>オフにする</translation>
    </message>
    <message>
        <source>Find Loop</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ループを検索</translation>
    </message>
    <message>
        <source>Make a strip repeat its best cycle, with no seam</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップの最適なサイクルを継ぎ目なく繰り返す</translation>
    </message>
    <message>
        <source>How often; by default it stays about as long</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>回数。既定ではほぼ同じ長さを保ちます</translation>
    </message>
    <message>
        <source>The shortest cycle to look for</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>探す最短のサイクル</translation>
    </message>
    <message>
        <source>The longest cycle to look for</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>探す最長のサイクル</translation>
    </message>
    <message>
        <source>Which of the best cycles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最適なサイクルのどれを使うか</translation>
    </message>
    <message>
        <source>A cycle of your own, in clip time</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>任意のサイクル（クリップ時間）</translation>
    </message>
    <message>
        <source>Whether to take the cycle&apos;s turn out; by default if under 8 degrees</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サイクルの旋回を取り除くか。既定は 8 度未満のとき</translation>
    </message>
    <message>
        <source>Foot Contacts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足の接地</translation>
    </message>
    <message>
        <source>Correct when a foot is planted in a strip&apos;s clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップのクリップで足が接地する時間を修正</translation>
    </message>
    <message>
        <source>Which foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>どちらの足か</translation>
    </message>
    <message>
        <source>When, in clip time</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>時間（クリップ時間）</translation>
    </message>
    <message>
        <source>Whether it is planted then</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのとき接地しているか</translation>
    </message>
    <message>
        <source>Detect all contacts again instead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>代わりにすべての接地を再検出</translation>
    </message>
    <message>
        <source>Give --value, --interpolation, --handles or --extrapolation.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--value、--interpolation、--handles、--extrapolation のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>Whose curves; by default those of the character&apos;s action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カーブの持ち主。既定はキャラクターのアクション</translation>
    </message>
    <message>
        <source>The curves of this clip, in clip time, instead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>代わりにこのクリップのカーブ（クリップ時間）</translation>
    </message>
    <message>
        <source>Such as arm,hips.location,head.rotation.x or influence or time; by default all of the clip&apos;s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>例: arm,hips.location,head.rotation.x、influence、time。既定はクリップのすべて</translation>
    </message>
    <message>
        <source>Only the keys in these scene frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このシーンフレーム内のキーのみ</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを移動</translation>
    </message>
    <message>
        <source>Move keys in time or in value</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを時間または値の方向に移動</translation>
    </message>
    <message>
        <source>How much later</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>どれだけ後にするか</translation>
    </message>
    <message>
        <source>Added to each value</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>各値に加える量</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーをスケール</translation>
    </message>
    <message>
        <source>Scale keys in time or in value</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを時間または値の方向にスケール</translation>
    </message>
    <message>
        <source>The factor in time; a negative one turns the keys round</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>時間の倍率。負の値でキーを反転</translation>
    </message>
    <message>
        <source>The scene frame that stays; by default the first key&apos;s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>動かないシーンフレーム。既定は最初のキーの位置</translation>
    </message>
    <message>
        <source>The factor in value</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>値の倍率</translation>
    </message>
    <message>
        <source>The value that stays</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>動かない値</translation>
    </message>
    <message>
        <source>Copy Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーをコピー</translation>
    </message>
    <message>
        <source>Copy keys to another frame or strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを別のフレームまたはストリップにコピー</translation>
    </message>
    <message>
        <source>The scene frame on which the first key lands</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最初のキーを置くシーンフレーム</translation>
    </message>
    <message>
        <source>Paste into this strip&apos;s curves</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このストリップのカーブに貼り付け</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>Delete keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>Insert Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーを挿入</translation>
    </message>
    <message>
        <source>Add a key to curves as they are, not through the stack</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スタックを通さず、カーブにそのままキーを追加</translation>
    </message>
    <message>
        <source>By default, each curve&apos;s value there</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>既定は各カーブのその位置の値</translation>
    </message>
    <message>
        <source>Set Key Value</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーの値を設定</translation>
    </message>
    <message>
        <source>Set the value, interpolation or handle type of keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーの値、補間、ハンドルの種類を設定</translation>
    </message>
    <message>
        <source>In the curve&apos;s unit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カーブの単位で</translation>
    </message>
    <message>
        <source>Of the span after each key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>各キーの後の区間について</translation>
    </message>
    <message>
        <source>How each key&apos;s handles behave</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>各キーのハンドルの動作</translation>
    </message>
    <message>
        <source>What each curve does outside its keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーの範囲外での各カーブの動作</translation>
    </message>
    <message>
        <source>Move Handles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ハンドルを移動</translation>
    </message>
    <message>
        <source>Place one Bezier handle of keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーの片側のベジェハンドルを配置</translation>
    </message>
    <message>
        <source>Which handle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>どちらのハンドルか</translation>
    </message>
    <message>
        <source>How far from the key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーからの距離</translation>
    </message>
    <message>
        <source>Its value above the key&apos;s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーの値からの高さ</translation>
    </message>
    <message>
        <source>Give --preset, --bones or both; or --off alone.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--preset と --bones の一方か両方、または --off のみを指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not BONE or BONE=WEIGHT.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は BONE でも BONE=WEIGHT でもありません。</translation>
    </message>
    <message>
        <source>Give --frames and --speed; or --frame and --hold; or --off.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--frames と --speed、--frame と --hold、または --off を指定してください。</translation>
    </message>
    <message>
        <source>Set Mask</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マスクを設定</translation>
    </message>
    <message>
        <source>Let strips move only some bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップが一部のボーンだけを動かすようにする</translation>
    </message>
    <message>
        <source>The part of the body that it moves</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>動かす体の部位</translation>
    </message>
    <message>
        <source>BONE or BONE=WEIGHT, joined by commas; on top of the preset</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>BONE または BONE=WEIGHT（カンマ区切り）。プリセットに追加されます</translation>
    </message>
    <message>
        <source>Leave the bones below those in --bones alone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--bones のボーンより下のボーンは変更しない</translation>
    </message>
    <message>
        <source>Take the mask off</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マスクを外す</translation>
    </message>
    <message>
        <source>Make Additive</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>加算化</translation>
    </message>
    <message>
        <source>Make a strip play its difference from a reference pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップが基準ポーズとの差分を再生するようにする</translation>
    </message>
    <message>
        <source>The clip that has the pose; by default the strip&apos;s own</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズを持つクリップ。既定はストリップ自身のもの</translation>
    </message>
    <message>
        <source>The pose&apos;s frame in that clip; by default its first</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのクリップ内のポーズのフレーム。既定は最初</translation>
    </message>
    <message>
        <source>Make it a Replace strip again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>置換ストリップに戻す</translation>
    </message>
    <message>
        <source>The strip will add to the tracks below only how it differs from this reference pose.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>この基準ポーズとの差分だけを下のトラックに加えます。</translation>
    </message>
    <message>
        <source>Remove Additive</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>加算化を解除</translation>
    </message>
    <message>
        <source>Play the strip&apos;s whole motion again.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップのモーション全体の再生に戻します。</translation>
    </message>
    <message>
        <source>Slow Motion</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スローモーション</translation>
    </message>
    <message>
        <source>Add slow motion or a hold to a strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップにスローモーションまたはホールドを追加</translation>
    </message>
    <message>
        <source>The frames whose pace changes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>速度を変えるフレーム</translation>
    </message>
    <message>
        <source>Their new pace</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新しい速度</translation>
    </message>
    <message>
        <source>The frame whose pose is held</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズをホールドするフレーム</translation>
    </message>
    <message>
        <source>For how long</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Remove the time warp</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイムワープを削除する</translation>
    </message>
    <message>
        <source>The strip eases into the new speed and out of it, and grows to fit.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新しい速度へ滑らかに移行して戻り、ストリップの長さも調整されます。</translation>
    </message>
    <message>
        <source>Hold Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズをホールド</translation>
    </message>
    <message>
        <source>The strip eases to a stop, waits and goes on, and grows to fit.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>滑らかに止まり、待ってから再開します。ストリップはその分伸びます。</translation>
    </message>
    <message>
        <source>Remove Time Warp</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイムワープを削除</translation>
    </message>
    <message>
        <source>Play the strip evenly again.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを等速再生に戻します。</translation>
    </message>
    <message>
        <source>%1 keys; the worst error is %2 mm, at %3 on frame %4</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キー %1 個。最大誤差は %2 mm（フレーム %4 の %3）</translation>
    </message>
    <message>
        <source>Give either --strips or --all</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--strips か --all のどちらかを指定してください</translation>
    </message>
    <message>
        <source>This is not a merged strip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マージされたストリップではありません。</translation>
    </message>
    <message>
        <source>Name one of the project&apos;s clips with --name.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--name でプロジェクトのクリップを指定してください。</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; has no channel &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ「%1」にチャンネル「%2」はありません。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マージ</translation>
    </message>
    <message>
        <source>Merge strips into one on a new track, with no change to the result</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>結果を変えずに、ストリップを新しいトラック上の 1 つにマージ</translation>
    </message>
    <message>
        <source>Every strip of the character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターのすべてのストリップ</translation>
    </message>
    <message>
        <source>How far the body may move; 0 is exact</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>体のずれの許容量。0 は完全一致</translation>
    </message>
    <message>
        <source>The new strip&apos;s blend mode</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新しいストリップのブレンドモード</translation>
    </message>
    <message>
        <source>The new strip&apos;s influence</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新しいストリップの影響度</translation>
    </message>
    <message>
        <source>Where the new track goes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新しいトラックの位置</translation>
    </message>
    <message>
        <source>The track that --place is measured from; the selection by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--place の基準となるトラック。既定は選択範囲</translation>
    </message>
    <message>
        <source>Only these bones; the rest keep playing in the old strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>これらのボーンのみ。残りは元のストリップで再生されます</translation>
    </message>
    <message>
        <source>The name of its track, strip and clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラック、ストリップ、クリップの名前</translation>
    </message>
    <message>
        <source>Unmerge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マージを解除</translation>
    </message>
    <message>
        <source>Remove a merged strip, and bring its sources back</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マージされたストリップを削除し、元のストリップを戻す</translation>
    </message>
    <message>
        <source>Removes a merged strip and brings back its sources. Its keys stay, as a layer.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マージしたストリップを削除し、元のストリップを戻します。キーはレイヤーとして残ります。</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>単純化</translation>
    </message>
    <message>
        <source>Fit few keys to a clip, and keep those that you set</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>自分で打ったキーを残して、クリップを少ないキーで近似</translation>
    </message>
    <message>
        <source>The clip, if there are several</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ（複数ある場合）</translation>
    </message>
    <message>
        <source>How far the body may move</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>体のずれの許容量</translation>
    </message>
    <message>
        <source>Only these, such as Hips.location,Head.rotation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>指定したもののみ。例: Hips.location,Head.rotation</translation>
    </message>
    <message>
        <source>--set: &quot;%1&quot; is not of the form BONE.PROPERTY=V,V,V</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--set: 「%1」は BONE.PROPERTY=V,V,V の形式ではありません</translation>
    </message>
    <message>
        <source>Skeleton &quot;%1&quot; has no channel %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スケルトン「%1」にチャンネル %2 はありません</translation>
    </message>
    <message>
        <source>--set: &quot;%1&quot; needs %2 numbers with commas between them</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--set: 「%1」にはカンマ区切りの数値が %2 個必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hand or a foot of &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は「%2」の手でも足でもありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stops %2 m short of that place, which is out of its reach.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>その位置には届かないため、「%1」は %2 m 手前で止まります。</translation>
    </message>
    <message>
        <source>%1 does not apply with the other flags.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は他の指定と一緒には使えません。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キー</translation>
    </message>
    <message>
        <source>Key a strip so that the whole stack gives the values that you set</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スタック全体が指定した値になるようストリップにキーを打つ</translation>
    </message>
    <message>
        <source>Key Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズにキーを打つ</translation>
    </message>
    <message>
        <source>Key a saved pose, or hold the one that plays, through the stack</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>保存したポーズまたは再生中のポーズに、スタックを通してキーを打つ</translation>
    </message>
    <message>
        <source>The clip whose first pose to key; by default the pose that plays</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最初のポーズをキーにするクリップ。既定は再生中のポーズ</translation>
    </message>
    <message>
        <source>Key on a new layer over all tracks instead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>代わりに全トラックの上の新しいレイヤーにキーを打つ</translation>
    </message>
    <message>
        <source>Which channels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>対象のチャンネル</translation>
    </message>
    <message>
        <source>Reach</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リーチ</translation>
    </message>
    <message>
        <source>Key a hand or a foot to a place, with the limb following by IK</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>手または足を指定位置にキーし、手足は IK で追従</translation>
    </message>
    <message>
        <source>The hand or foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>手または足</translation>
    </message>
    <message>
        <source>X,Y,Z in the world</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ワールド座標の X,Y,Z</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レイヤー追加</translation>
    </message>
    <message>
        <source>Add an empty Combine strip on a new top track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新しい最上位トラックに空の合成ストリップを追加</translation>
    </message>
    <message>
        <source>Its span; the project&apos;s range by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>範囲。既定はプロジェクトの範囲</translation>
    </message>
    <message>
        <source>Tweaks a new, empty layer over the selected strips or the playback range.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択ストリップまたは再生範囲の上に空のレイヤーを作って調整します。</translation>
    </message>
    <message>
        <source>Add Layer over Frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム指定でレイヤー追加</translation>
    </message>
    <message>
        <source>Save Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズを保存</translation>
    </message>
    <message>
        <source>Keep the pose at a frame as a one-frame clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>あるフレームのポーズを 1 フレームのクリップとして保存</translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズをリセット</translation>
    </message>
    <message>
        <source>Key bones to their rest pose, through the stack</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>スタックを通して、ボーンをレストポーズにキーする</translation>
    </message>
    <message>
        <source>--set &quot;%1&quot; has no &quot;=&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--set 「%1」に「=」がありません。</translation>
    </message>
    <message>
        <source>Give --set or --guess.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--set または --guess を指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no role. Roles are words such as hips, head and left_thigh.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は役割ではありません。役割は hips、head、left_thigh などです。</translation>
    </message>
    <message>
        <source>Bone Roles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンの役割</translation>
    </message>
    <message>
        <source>Say which bones are a character&apos;s hips, legs and so on</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>どのボーンがキャラクターの腰や脚などかを指定</translation>
    </message>
    <message>
        <source>ROLE=BONE; nothing after the = clears the role</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ROLE=BONE。= の後を空にすると役割を解除</translation>
    </message>
    <message>
        <source>Start from a new guess</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新しい推定から始める</translation>
    </message>
    <message>
        <source>Roll Bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンをロール</translation>
    </message>
    <message>
        <source>Correct how a bone is rolled in the reference pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>基準ポーズでのボーンのロールを修正します</translation>
    </message>
    <message>
        <source>The bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーン</translation>
    </message>
    <message>
        <source>About its length; 0 only settles a doubt</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>長さ方向の軸回り。0 は推定を確定するだけです</translation>
    </message>
    <message>
        <source>Bone Map</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンマップ</translation>
    </message>
    <message>
        <source>Retarget a strip&apos;s clip again with a corrected map</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>修正したマップでストリップのクリップを再リターゲット</translation>
    </message>
    <message>
        <source>TARGET=SOURCE; nothing after the = unbinds the bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>TARGET=SOURCE。= の後を空にすると対応を解除</translation>
    </message>
    <message>
        <source>A saved bone map to start from</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>元にする保存済みのボーンマップ</translation>
    </message>
    <message>
        <source>Whether hands keep their contacts, and arms stay out of the trunk</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>手の接触を保ち、腕が胴体に入らないようにするかどうか</translation>
    </message>
    <message>
        <source>How far hanging arms swing outwards</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>下ろした腕を外側へ開く角度</translation>
    </message>
    <message>
        <source>Also the other clips from the same skeleton</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>同じスケルトンの他のクリップも対象にする</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マーカーを追加</translation>
    </message>
    <message>
        <source>Add a marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マーカーを追加</translation>
    </message>
    <message>
        <source>Edit Marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マーカーを編集</translation>
    </message>
    <message>
        <source>Move, rename or delete a marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マーカーを移動、名前変更、または削除</translation>
    </message>
    <message>
        <source>The marker&apos;s name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マーカーの名前</translation>
    </message>
    <message>
        <source>A new frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新しいフレーム</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>削除する</translation>
    </message>
    <message>
        <source>Rename Marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マーカー名を変更</translation>
    </message>
    <message>
        <source>Delete Marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マーカーを削除</translation>
    </message>
    <message>
        <source>Set Range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>範囲を設定</translation>
    </message>
    <message>
        <source>Set the playback range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生範囲を設定</translation>
    </message>
    <message>
        <source>By default, from the first strip to the last</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>既定は最初のストリップから最後のストリップまで</translation>
    </message>
    <message>
        <source>Start Range at Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生ヘッドを範囲の開始に</translation>
    </message>
    <message>
        <source>End Range at Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生ヘッドを範囲の終了に</translation>
    </message>
    <message>
        <source>Range from Selected Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択ストリップから範囲を設定</translation>
    </message>
    <message>
        <source>Range from All Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>全ストリップから範囲を設定</translation>
    </message>
    <message>
        <source>Set Frame Rate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレームレートを設定</translation>
    </message>
    <message>
        <source>Set the project&apos;s rate; motion keeps its duration</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトのレートを設定。モーションの長さは変わりません</translation>
    </message>
    <message>
        <source>The new rate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新しいレート</translation>
    </message>
    <message>
        <source>Rename Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ名を変更</translation>
    </message>
    <message>
        <source>Rename a clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップの名前を変更</translation>
    </message>
    <message>
        <source>The clip&apos;s name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップの名前</translation>
    </message>
    <message>
        <source>Library</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Delete Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを削除</translation>
    </message>
    <message>
        <source>Delete a clip, with the strips that play it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを、それを再生するストリップごと削除</translation>
    </message>
    <message>
        <source>%1 holds no skeleton.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 にはスケルトンがありません。</translation>
    </message>
    <message>
        <source>Motion files, in the order in which they play</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーションファイル（再生する順）</translation>
    </message>
    <message>
        <source>A file whose skeleton plays the clips; by default the first FILE</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを再生するスケルトンを含むファイル。既定は最初のファイル</translation>
    </message>
    <message>
        <source>A bone map to retarget with, in place of the guessed one</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>推定の代わりに使うボーンマップ</translation>
    </message>
    <message>
        <source>Leave each clip where it was captured</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>各クリップをキャプチャされた位置のままにする</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>シーケンス</translation>
    </message>
    <message>
        <source>Name one of the project&apos;s sounds with --sound: %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--sound でプロジェクトのサウンドを 1 つ指定してください: %1。</translation>
    </message>
    <message>
        <source>Edit Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドを編集</translation>
    </message>
    <message>
        <source>Add this WAV, FLAC, Ogg, MP3, AIFF or, with ffmpeg, M4A file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>この WAV、FLAC、Ogg、MP3、AIFF（ffmpeg があれば M4A も）ファイルを追加</translation>
    </message>
    <message>
        <source>The name of the sound to change, if the project has several</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>変更するサウンドの名前（複数ある場合）</translation>
    </message>
    <message>
        <source>The sound starts at frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドの開始フレーム</translation>
    </message>
    <message>
        <source>Whether it is muted</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ミュートするか</translation>
    </message>
    <message>
        <source>Take it out of the project</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトから取り除く</translation>
    </message>
    <message>
        <source>Offset Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドをオフセット</translation>
    </message>
    <message>
        <source>Mute Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドをミュート</translation>
    </message>
    <message>
        <source>Unmute Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドのミュートを解除</translation>
    </message>
    <message>
        <source>Remove Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドを削除</translation>
    </message>
    <message>
        <source>Frame %1 is not inside any of these strips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %1 はどのストリップの内側にもありません。</translation>
    </message>
    <message>
        <source>Split at Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生ヘッドで分割</translation>
    </message>
    <message>
        <source>Cut strips in two</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを 2 つに分割</translation>
    </message>
    <message>
        <source>Cuts the selected strips in two, or else the one on the selected track.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択ストリップ、なければ選択トラック上のストリップを 2 つに分けます。</translation>
    </message>
    <message>
        <source>Add Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを追加</translation>
    </message>
    <message>
        <source>Put one of the project&apos;s clips on a track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトのクリップをトラックに置く</translation>
    </message>
    <message>
        <source>Its first frame; by default it follows the last strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開始フレーム。既定は最後のストリップの後</translation>
    </message>
    <message>
        <source>The length of its fade with the last strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最後のストリップとのフェードの長さ</translation>
    </message>
    <message>
        <source>Leave it where the clip has it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップの位置のままにする</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>複製</translation>
    </message>
    <message>
        <source>Put copies of strips after them</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップの後ろにコピーを置く</translation>
    </message>
    <message>
        <source>Share the clips with the originals</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを元のストリップと共有</translation>
    </message>
    <message>
        <source>The copies get clips of their own.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コピーは独自のクリップを持ちます。</translation>
    </message>
    <message>
        <source>Duplicate Linked</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リンク複製</translation>
    </message>
    <message>
        <source>The copies share their clips with the originals.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コピーは元とクリップを共有します。</translation>
    </message>
    <message>
        <source>Copy Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをコピー</translation>
    </message>
    <message>
        <source>Copy strips, and paste them at a frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをコピーして指定フレームに貼り付け</translation>
    </message>
    <message>
        <source>Where the earliest copy starts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最初のコピーの開始位置</translation>
    </message>
    <message>
        <source>A new track by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>既定は新しいトラック</translation>
    </message>
    <message>
        <source>The same character by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>既定は同じキャラクター</translation>
    </message>
    <message>
        <source>Delete Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを削除</translation>
    </message>
    <message>
        <source>Delete strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを削除</translation>
    </message>
    <message>
        <source>Ripple Delete</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リップル削除</translation>
    </message>
    <message>
        <source>Deletes the strips and closes the gaps.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを削除して隙間を詰めます。</translation>
    </message>
    <message>
        <source>Make Private Copy</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>専用コピーを作成</translation>
    </message>
    <message>
        <source>Give a strip its own copy of a shared clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>共有クリップの専用コピーをストリップに与える</translation>
    </message>
    <message>
        <source>None of these strips is a meta.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>これらのストリップにメタはありません。</translation>
    </message>
    <message>
        <source>This takes at least two strips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップが 2 つ以上必要です。</translation>
    </message>
    <message>
        <source>Blend Overlapping</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>重ねてブレンド</translation>
    </message>
    <message>
        <source>Add Transition</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トランジションを追加</translation>
    </message>
    <message>
        <source>Fill the gaps between strips with transitions</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ間の隙間をトランジションで埋める</translation>
    </message>
    <message>
        <source>Group into Meta</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メタにグループ化</translation>
    </message>
    <message>
        <source>Group strips of one track into a meta</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>1 つのトラックのストリップをメタにグループ化</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>グループ解除</translation>
    </message>
    <message>
        <source>Replace a meta by its strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メタを中のストリップに置き換える</translation>
    </message>
    <message>
        <source>Give at least one property to set.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>設定するプロパティを 1 つ以上指定してください。</translation>
    </message>
    <message>
        <source>Set Strip Properties</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップのプロパティを設定</translation>
    </message>
    <message>
        <source>Set the properties of strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップのプロパティを設定する</translation>
    </message>
    <message>
        <source>Mute Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをミュート</translation>
    </message>
    <message>
        <source>Unmute Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップのミュートを解除</translation>
    </message>
    <message>
        <source>A muted strip stays on its track, but does not play.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ミュートしたストリップはトラックに残りますが、再生されません。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Swap left and right in the selected strips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択ストリップの左右を入れ替えます。</translation>
    </message>
    <message>
        <source>Give --start, --end or both.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--start と --end の一方か両方を指定してください。</translation>
    </message>
    <message>
        <source>Timing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>The frame at which it should start</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開始させるフレーム</translation>
    </message>
    <message>
        <source>The frame at which it should end</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>終了させるフレーム</translation>
    </message>
    <message>
        <source>Trim Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをトリム</translation>
    </message>
    <message>
        <source>Move a strip&apos;s edges, keeping its speed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>速度を保ったままストリップの端を動かす</translation>
    </message>
    <message>
        <source>Trim Start to Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開始を再生ヘッドまでトリム</translation>
    </message>
    <message>
        <source>Trim End to Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>終了を再生ヘッドまでトリム</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>逆再生</translation>
    </message>
    <message>
        <source>Play strips backwards</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを逆再生</translation>
    </message>
    <message>
        <source>Move Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを移動</translation>
    </message>
    <message>
        <source>Move strips in time, or to another track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを時間方向または別のトラックに移動</translation>
    </message>
    <message>
        <source>Where the first named strip starts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最初に指定したストリップの開始位置</translation>
    </message>
    <message>
        <source>The track for the first named strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最初に指定したストリップの移動先トラック</translation>
    </message>
    <message>
        <source>How many tracks higher</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>何トラック上にするか</translation>
    </message>
    <message>
        <source>One Frame Earlier</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>1 フレーム前へ</translation>
    </message>
    <message>
        <source>One Frame Later</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>1 フレーム後へ</translation>
    </message>
    <message>
        <source>One Track Up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>1 トラック上へ</translation>
    </message>
    <message>
        <source>One Track Down</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>1 トラック下へ</translation>
    </message>
    <message>
        <source>Scale Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをスケール</translation>
    </message>
    <message>
        <source>Move a strip&apos;s edges by changing its speed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>速度を変えてストリップの端を動かす</translation>
    </message>
    <message>
        <source>Slip Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをスリップ</translation>
    </message>
    <message>
        <source>Shift the motion inside a strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ内のモーションをずらす</translation>
    </message>
    <message>
        <source>Repeat Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをリピート</translation>
    </message>
    <message>
        <source>Set how often a strip plays its clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップがクリップを再生する回数を設定</translation>
    </message>
    <message>
        <source>May be a fraction</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>小数も指定できます</translation>
    </message>
    <message>
        <source>Its place, from 0 at the bottom</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置（最下段が 0）</translation>
    </message>
    <message>
        <source>Add Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックを追加</translation>
    </message>
    <message>
        <source>Add an empty track, on top by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>空のトラックを追加（既定は最上段）</translation>
    </message>
    <message>
        <source>Above the selected track, or on top.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択トラックの上、または最上段に追加します。</translation>
    </message>
    <message>
        <source>Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラック</translation>
    </message>
    <message>
        <source>Set Track Properties</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックのプロパティを設定</translation>
    </message>
    <message>
        <source>Rename, reorder, mute, solo or lock a track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックの名前変更、並べ替え、ミュート、ソロ、ロック</translation>
    </message>
    <message>
        <source>Whether only solo tracks play</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ソロのトラックだけを再生するか</translation>
    </message>
    <message>
        <source>Whether it is locked</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ロックするか</translation>
    </message>
    <message>
        <source>Move Track Up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックを上へ</translation>
    </message>
    <message>
        <source>Move Track Down</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックを下へ</translation>
    </message>
    <message>
        <source>Mute Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックをミュート</translation>
    </message>
    <message>
        <source>Unmute Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックのミュートを解除</translation>
    </message>
    <message>
        <source>Solo Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックをソロ</translation>
    </message>
    <message>
        <source>Unsolo Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックのソロを解除</translation>
    </message>
    <message>
        <source>Lock Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックをロック</translation>
    </message>
    <message>
        <source>Unlock Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックのロックを解除</translation>
    </message>
    <message>
        <source>Delete Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックを削除</translation>
    </message>
    <message>
        <source>Delete a track with its strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トラックをストリップごと削除</translation>
    </message>
    <message>
        <source>Push Down Action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>アクションをプッシュダウン</translation>
    </message>
    <message>
        <source>Turn a character&apos;s action into a strip on a new track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターのアクションを新しいトラックのストリップにする</translation>
    </message>
    <message>
        <source>Set Action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>アクションを設定</translation>
    </message>
    <message>
        <source>Set the clip and the settings of a character&apos;s action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターのアクションのクリップと設定を指定</translation>
    </message>
    <message>
        <source>How it combines with the tracks below</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>下のトラックとの合成方法</translation>
    </message>
    <message>
        <source>Its weight</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>重み</translation>
    </message>
    <message>
        <source>What it does outside its keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーの範囲外での動作</translation>
    </message>
    <message>
        <source>Leave the character with no action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターのアクションをなくす</translation>
    </message>
    <message>
        <source>Clear Action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>アクションをクリア</translation>
    </message>
    <message>
        <source>Its clip stays in the library.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップはライブラリに残ります。</translation>
    </message>
    <message>
        <source>The roll must be a number of degrees.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ロールは度数で指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no part of a figure&apos;s body, so it has no roll to correct.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はフィギュアの体の一部ではないため、修正できるロールがありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range of frames, such as 0:120</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は 0:120 のようなフレーム範囲ではありません</translation>
    </message>
    <message>
        <source>The range %1 is beyond the limit of %2 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>範囲 %1 は上限の %2 フレームを超えています</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は %2 のいずれかにしてください。「%3」は使えません。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: 「%2」は数値ではありません</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a whole number from 0 up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: 「%2」は 0 以上の整数ではありません</translation>
    </message>
    <message>
        <source>%1 takes a place in the world, X,Y,Z in metres, not &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 にはワールド座標 X,Y,Z をメートルで指定します。「%2」は使えません。</translation>
    </message>
    <message>
        <source>%1 takes another kind of value.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 には別の種類の値を指定します。</translation>
    </message>
    <message>
        <source>%1 must be at least %2, not %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は %2 以上にしてください。%3 は使えません。</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は %2 から %3 の範囲にしてください。%4 は使えません。</translation>
    </message>
    <message>
        <source>%1 does not apply to this kind of strip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 はこの種類のストリップには使えません。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>A new name, for one strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>新しい名前（ストリップ 1 つのみ）</translation>
    </message>
    <message>
        <source>Source</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ソース</translation>
    </message>
    <message>
        <source>The part of the clip that it plays</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生するクリップの範囲</translation>
    </message>
    <message>
        <source>Speed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>速度</translation>
    </message>
    <message>
        <source>1 is the clip&apos;s own</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>1 でクリップ本来の速度</translation>
    </message>
    <message>
        <source>Whether it plays backwards</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>逆再生するか</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リピート</translation>
    </message>
    <message>
        <source>How often it plays its clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを再生する回数</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リピート</translation>
    </message>
    <message>
        <source>What the root does when it repeats</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>繰り返すときのルートの動作</translation>
    </message>
    <message>
        <source>Loop Mode</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ループモード</translation>
    </message>
    <message>
        <source>Blend</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>Blend Mode</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ブレンドモード</translation>
    </message>
    <message>
        <source>Influence</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>影響度</translation>
    </message>
    <message>
        <source>Its weight; takes the place of an influence curve</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>重み。影響度カーブを置き換えます</translation>
    </message>
    <message>
        <source>Match</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マッチ</translation>
    </message>
    <message>
        <source>The neighbour that places it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置の基準となる隣のストリップ</translation>
    </message>
    <message>
        <source>The bone that is matched; empty for the body</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マッチさせるボーン。空なら体全体</translation>
    </message>
    <message>
        <source>Match Bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マッチするボーン</translation>
    </message>
    <message>
        <source>Heading</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>向き</translation>
    </message>
    <message>
        <source>Whether matching turns it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マッチで向きを変えるか</translation>
    </message>
    <message>
        <source>Match Heading</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>向きをマッチ</translation>
    </message>
    <message>
        <source>Height</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Whether matching lifts it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マッチで高さを変えるか</translation>
    </message>
    <message>
        <source>Match Height</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>高さをマッチ</translation>
    </message>
    <message>
        <source>Climb</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>昇降</translation>
    </message>
    <message>
        <source>Whether its match and repeats carry on from the height that stairs have reached</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マッチと繰り返しが階段で到達した高さから続くかどうか</translation>
    </message>
    <message>
        <source>Facing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>向き</translation>
    </message>
    <message>
        <source>Whether they go by where it faces and travels, and not by its hips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>腰の向きではなく、体の向きと進行方向に従うかどうか</translation>
    </message>
    <message>
        <source>Keep Facing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>向きを保つ</translation>
    </message>
    <message>
        <source>Custom</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Whether planted feet are pinned</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>接地した足を固定するか</translation>
    </message>
    <message>
        <source>Whether left and right are swapped</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>左右を入れ替えるか</translation>
    </message>
    <message>
        <source>Offset</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Offset X, in Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>オフセット X (メートル)</translation>
    </message>
    <message>
        <source>Its place, or its offset from the match, to the side</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置、またはマッチからのオフセット（横方向）</translation>
    </message>
    <message>
        <source>Offset Y, in Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>オフセット Y (メートル)</translation>
    </message>
    <message>
        <source>The same, upwards</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>同じく上方向</translation>
    </message>
    <message>
        <source>Offset Z, in Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>オフセット Z (メートル)</translation>
    </message>
    <message>
        <source>The same, forwards</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>同じく前方向</translation>
    </message>
    <message>
        <source>Turn</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>旋回</translation>
    </message>
    <message>
        <source>Frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Moves it to start here</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ここから始まるように移動します</translation>
    </message>
    <message>
        <source>Start</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開始</translation>
    </message>
    <message>
        <source>Trims it to end here</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ここで終わるようにトリムします</translation>
    </message>
    <message>
        <source>End</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>終了</translation>
    </message>
    <message>
        <source>Ramps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ランプ</translation>
    </message>
    <message>
        <source> in</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> イン</translation>
    </message>
    <message>
        <source>The ramp at its start</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>開始側のランプ</translation>
    </message>
    <message>
        <source>Ramp In</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ランプイン</translation>
    </message>
    <message>
        <source> out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> アウト</translation>
    </message>
    <message>
        <source>The ramp at its end</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>終了側のランプ</translation>
    </message>
    <message>
        <source>Ramp Out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ランプアウト</translation>
    </message>
    <message>
        <source>Outside</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>範囲外</translation>
    </message>
    <message>
        <source>What it does outside its span</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>範囲外での動作</translation>
    </message>
    <message>
        <source>Extension</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>外挿</translation>
    </message>
    <message>
        <source>Mute</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Whole body</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>全身</translation>
    </message>
    <message>
        <source>Upper body</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>上半身</translation>
    </message>
    <message>
        <source>Lower body</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>下半身</translation>
    </message>
    <message>
        <source>Left arm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>左腕</translation>
    </message>
    <message>
        <source>Right arm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>右腕</translation>
    </message>
    <message>
        <source>%1 is held in place by %2 in %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は %3 の %2 によって固定されています</translation>
    </message>
    <message>
        <source>%1 is held in place by %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は %2 によって固定されています</translation>
    </message>
    <message>
        <source>%1 has been merged into %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は %2 にマージされています</translation>
    </message>
    <message>
        <source>%1 has no curve in %2, and one would change the frames that the strip repeats or holds</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は %2 にカーブがなく、追加するとストリップが繰り返すか保持するフレームが変わります</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; was made from &quot;%2&quot; or its sources. Unmerge that first</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ「%1」は「%2」またはその元から作られました。先にそのマージを解除してください</translation>
    </message>
    <message>
        <source>The keys on strip &quot;%1&quot; cannot be kept as a layer: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップ「%1」のキーをレイヤーとして残せません: %2</translation>
    </message>
    <message>
        <source>%1 is not a WAV, FLAC, Ogg, MP3 or AIFF sound, or it is damaged.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は WAV、FLAC、Ogg、MP3、AIFF のサウンドではないか、破損しています。</translation>
    </message>
    <message>
        <source>%1 has %2 samples a second; the limits are 1000 and 384000.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 のサンプルレートは毎秒 %2 です。範囲は 1000～384000 です。</translation>
    </message>
    <message>
        <source>The sound is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このサウンドはもうプロジェクトにありません。</translation>
    </message>
    <message>
        <source>%1 could not be converted: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を変換できませんでした: %2</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルまたはフォルダーがありません</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>アクセス権がありません</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>許可されていない操作です</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>デバイスに空き領域がありません</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>読み取り専用のファイルシステムです</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フォルダーではありません</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイル名が長すぎます</translation>
    </message>
    <message>
        <source>File too large</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルが大きすぎます</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>入出力エラーです</translation>
    </message>
    <message>
        <source> frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> フレーム</translation>
    </message>
    <message>
        <source> s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> 秒</translation>
    </message>
    <message>
        <source> m</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> m</translation>
    </message>
    <message>
        <source> mm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> mm</translation>
    </message>
    <message>
        <source>°</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>°</translation>
    </message>
    <message>
        <source> %</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> %</translation>
    </message>
    <message>
        <source> ×</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> ×</translation>
    </message>
    <message>
        <source> fps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> fps</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no clip strip with a mask.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はマスク付きのクリップストリップではありません。</translation>
    </message>
    <message>
        <source>Whether the bones keep the lean and swing of the clip&apos;s own hips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンがクリップ自身の腰の傾きと振れを保つかどうか</translation>
    </message>
    <message>
        <source>Five clips with natural joins, and a wave on a masked layer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>自然なつなぎの 5 クリップと、マスク付きレイヤーの手振り</translation>
    </message>
    <message>
        <source>Cutscene</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カットシーン</translation>
    </message>
    <message>
        <source>A sword is picked up and handed over, with pins, looks and three shots</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>固定、注視、3 つのショットで、剣を拾って手渡します</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in neither hand. The hands hold: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はどちらの手にもありません。手にある物: %2。</translation>
    </message>
    <message>
        <source>A meta repeats a whole number of times, not %1. Trim its end for a part of one.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メタの繰り返し回数は整数で、%1 にはできません。端数は末尾をトリムしてください。</translation>
    </message>
    <message>
        <source>Splitting &quot;%1&quot; there would change frame %2. Merge it first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そこで「%1」を分割するとフレーム %2 が変わります。先にマージしてください。</translation>
    </message>
    <message>
        <source>a pin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>固定</translation>
    </message>
    <message>
        <source>the look &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>注視「%1」</translation>
    </message>
    <message>
        <source>the attachment &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>アタッチ「%1」</translation>
    </message>
    <message>
        <source>a natural join</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>自然なつなぎ</translation>
    </message>
    <message>
        <source>There is nothing to add to the export list.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートリストに追加するものがありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; play on different skeletons, and a set of clips has one.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」と「%2」はスケルトンが異なります。クリップのセットのスケルトンは 1 つです。</translation>
    </message>
    <message>
        <source>The export list has no row &quot;%1&quot;. There are: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートリストに行「%1」はありません。あるのは: %2。</translation>
    </message>
    <message>
        <source>The export list has no rows.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートリストに行がありません。</translation>
    </message>
    <message>
        <source>The export list has no file to write yet.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートリストの書き出し先がまだありません。</translation>
    </message>
    <message>
        <source>%1: the clip &quot;%2&quot; is read from this file, so the export may not replace it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: クリップ「%2」はこのファイルから読み込まれているため、エクスポートで置き換えられません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too long: its poses would take more than the limit of %2 MiB.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は長すぎます。ポーズが上限の %2 MiB を超えます。</translation>
    </message>
    <message>
        <source>That foot never lands in &quot;%1&quot;, so the cycle starts where it did.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」ではその足が着地しないため、サイクルの開始位置は変わりません。</translation>
    </message>
    <message>
        <source>The character of &quot;%1&quot; is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」のキャラクターはもうプロジェクトにありません。</translation>
    </message>
    <message>
        <source>The clip of &quot;%1&quot; is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」のクリップはもうプロジェクトにありません。</translation>
    </message>
    <message>
        <source>The strip of &quot;%1&quot; is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」のストリップはもうプロジェクトにありません。</translation>
    </message>
    <message>
        <source>The first frame is Second Life&apos;s reference, and no part of the motion.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最初のフレームは Second Life の基準で、モーションには含まれません。</translation>
    </message>
    <message>
        <source>%1: Second Life takes one character, with a bone in the role of the hips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Second Life には、腰の役割のボーンを持つキャラクターが 1 体必要です。</translation>
    </message>
    <message>
        <source>The Second Life export has no joints for %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Second Life のエクスポートには %1 の関節がありません。</translation>
    </message>
    <message>
        <source>Second Life moves the hips by at most %1 m, and they go %2 m. Export in place.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Second Life で腰が動けるのは最大 %1 m ですが、%2 m 動いています。その場でエクスポートしてください。</translation>
    </message>
    <message>
        <source>Second Life takes at most %1 seconds. Export fewer frames.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Second Life は最大 %1 秒です。フレーム数を減らしてください。</translation>
    </message>
    <message>
        <source>Many programs read only one ROOT, so all roots hang from a new one, &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>多くのプログラムは ROOT を 1 つしか読まないため、すべてのルートを新しい「%1」の下に置きます。</translation>
    </message>
    <message>
        <source>Only glTF and FBX hold several takes.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>複数のテイクを保持できるのは glTF と FBX だけです。</translation>
    </message>
    <message>
        <source>The preset for Second Life is for BVH, and the others are for FBX.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Second Life のプリセットは BVH 用、その他は FBX 用です。</translation>
    </message>
    <message>
        <source>%1 holds one clip, and there are %2. Export glTF or FBX to keep them all.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 が保持できるクリップは 1 つですが、%2 個あります。すべて残すには glTF か FBX にしてください。</translation>
    </message>
    <message>
        <source>%1 holds no props or cameras. Export glTF or FBX to keep them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は小道具やカメラを保持できません。残すには glTF か FBX にしてください。</translation>
    </message>
    <message>
        <source>There is no take to export.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートするテイクがありません。</translation>
    </message>
    <message>
        <source>%1 holds no maps of roughness, metal or occlusion, no tint or mirrored tiles of a texture, and no unlit material, so &quot;%2&quot; will look different. Export glTF to keep it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 はラフネス・メタル・オクルージョンのマップ、テクスチャの色調やミラータイル、アンリットマテリアルを保持できないため、「%2」の見た目が変わります。残すには glTF にしてください。</translation>
    </message>
    <message>
        <source>Positions are switched off, and &quot;%1&quot; moves in its parent.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置がオフですが、「%1」は親の中で動いています。</translation>
    </message>
    <message>
        <source>%1 holds no events. Export %2 to keep them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 はイベントを保持できません。残すには %2 にしてください。</translation>
    </message>
    <message>
        <source>A VRM animation holds only the bones of VRM&apos;s humanoid: no tail, twist bone or prop.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>VRM アニメーションが保持するのは VRM ヒューマノイドのボーンだけで、尻尾、ツイストボーン、小道具は含みません。</translation>
    </message>
    <message>
        <source>%1, at %2: the array is damaged.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 の %2: 配列が壊れています。</translation>
    </message>
    <message>
        <source>%1: it unpacks to more than the limit of %2 numbers for a file of this size.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: 展開後の数値が、このサイズのファイルの上限 %2 個を超えます。</translation>
    </message>
    <message>
        <source>textures other than colour, opacity, emission, normals, roughness and occlusion</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>色、不透明度、発光、法線、ラフネス、オクルージョン以外のテクスチャ</translation>
    </message>
    <message>
        <source>UV sets beyond two</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>3 つ目以降の UV セット</translation>
    </message>
    <message>
        <source>%1: mesh &quot;%2&quot; mixes linear and dual-quaternion skinning vertex by vertex. Clipweave uses the one that it has more of.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: メッシュ「%2」は頂点ごとにリニアとデュアルクォータニオンのスキニングが混在しています。多い方を使います。</translation>
    </message>
    <message>
        <source>%1: the skin of mesh &quot;%2&quot; does not say where its bones were bound. It is bound to them where they rest.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: メッシュ「%2」のスキンにバインド位置の情報がありません。レスト位置でバインドします。</translation>
    </message>
    <message>
        <source>images that are on no material</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>どのマテリアルにも使われていない画像</translation>
    </message>
    <message>
        <source>point caches: their meshes stay as they were modelled</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポイントキャッシュ: メッシュはモデリング時のままです</translation>
    </message>
    <message>
        <source>the animation of materials</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マテリアルのアニメーション</translation>
    </message>
    <message>
        <source>layered and mixed textures: only the first image of each is kept</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レイヤーテクスチャと混合テクスチャ: 最初の画像だけが残ります</translation>
    </message>
    <message>
        <source>%1: FBX cannot count to %2 seconds.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: FBX は %2 秒を表現できません。</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; also animated materials, lights or the like. Only a take of its name, from frame 0, keeps that.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ「%1」はマテリアルやライトなども動かしていました。それが残るのは、同名でフレーム 0 から始まるテイクだけです。</translation>
    </message>
    <message>
        <source>Only the first character of a file keeps this, so &quot;%1&quot; loses it: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>これを保持できるのはファイルの最初のキャラクターだけのため、「%1」では失われます: %2。</translation>
    </message>
    <message>
        <source>the animation of materials, lights and the like</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マテリアルやライトなどのアニメーション</translation>
    </message>
    <message>
        <source>a texture that is no image</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>画像でないテクスチャ</translation>
    </message>
    <message>
        <source>the data that is packed with %1 is damaged, or of a later version</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 で圧縮されたデータが壊れているか、新しいバージョンのものです</translation>
    </message>
    <message>
        <source>glTF has one texture for colour and opacity, so the opacity of &quot;%1&quot; is mapped as its colour is.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>glTF では色と不透明度が 1 つのテクスチャのため、「%1」の不透明度は色と同じマッピングになります。</translation>
    </message>
    <message>
        <source>the data would unpack to more than the limit of %1 MiB for a file of this size</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>展開後のデータが、このサイズのファイルの上限 %1 MiB を超えます</translation>
    </message>
    <message>
        <source>glTF holds no dual-quaternion skin, so &quot;%1&quot; is skinned linearly.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>glTF はデュアルクォータニオンのスキンを保持できないため、「%1」はリニアスキニングになります。</translation>
    </message>
    <message>
        <source>Not shown, but kept in glTF exports: %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>表示されませんが、glTF のエクスポートには残ります: %1。</translation>
    </message>
    <message>
        <source>the scenes other than the default one</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>既定以外のシーン</translation>
    </message>
    <message>
        <source>this should be a whole number, 0 or more</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>0 以上の整数である必要があります</translation>
    </message>
    <message>
        <source>there are more morph targets than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーフターゲットが上限の %1 を超えています</translation>
    </message>
    <message>
        <source>this should be a list</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リストである必要があります</translation>
    </message>
    <message>
        <source>this should be an object</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>オブジェクトである必要があります</translation>
    </message>
    <message>
        <source>this should be text</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>テキストである必要があります</translation>
    </message>
    <message>
        <source>%1: a VRM animation needs a human figure, and &quot;%2&quot; has no bone for &quot;%3&quot;. Give it one under Motion &gt; Bone Roles.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: VRM アニメーションには人型が必要ですが、「%2」には「%3」のボーンがありません。モーション &gt; ボーンの役割 で割り当ててください。</translation>
    </message>
    <message>
        <source>%1: a VRM animation holds one character. Choose which to export.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: VRM アニメーションが保持できるキャラクターは 1 体です。どれを書き出すか選んでください。</translation>
    </message>
    <message>
        <source>These parts are hidden throughout, and are left out: %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>次のパーツは常に非表示のため省かれます: %1。</translation>
    </message>
    <message>
        <source>%1: a VRM file holds one character that came in as VRM, with its mesh. Export .glb, or .vrma for the motion alone.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: VRM ファイルが保持できるのは、VRM として読み込んだキャラクター 1 体とそのメッシュです。.glb か、モーションのみなら .vrma にしてください。</translation>
    </message>
    <message>
        <source>%1: the meshes have more morphs than the limit of %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: メッシュのモーフが上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>%1: there are more meshes than the limit of %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: メッシュが上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>%1: the project has no shots.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: プロジェクトにショットがありません。</translation>
    </message>
    <message>
        <source>%1: there is no such file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: ファイルがありません。</translation>
    </message>
    <message>
        <source>%1 is the plugin&apos;s documented form for two characters, which its published source plays on the first alone.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 はプラグインの文書にある 2 体用の形式ですが、公開されているソースは 1 体目でしか再生しません。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ループする</translation>
    </message>
    <message>
        <source>Stays in place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>その場にとどまる</translation>
    </message>
    <message>
        <source>Travels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>移動する</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>左に曲がる</translation>
    </message>
    <message>
        <source>Turns right</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>右に曲がる</translation>
    </message>
    <message>
        <source>Objects depend on one another in a chain that is longer than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>オブジェクトの依存の連鎖が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>Ease in</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>イーズイン</translation>
    </message>
    <message>
        <source>Ease out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>イーズアウト</translation>
    </message>
    <message>
        <source>As it is</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>On a root bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ルートボーンに</translation>
    </message>
    <message>
        <source>Add travel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>移動を追加</translation>
    </message>
    <message>
        <source>Natural</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>自然</translation>
    </message>
    <message>
        <source>Track below</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>下のトラック</translation>
    </message>
    <message>
        <source>its frames are backwards, or beyond the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレームが逆順か、上限の %1 を超えています</translation>
    </message>
    <message>
        <source>it needs another object as its target</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ターゲットとして別のオブジェクトが必要です</translation>
    </message>
    <message>
        <source>Shot &quot;%1&quot; needs a camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ショット「%1」にはカメラが必要です</translation>
    </message>
    <message>
        <source>Shot &quot;%1&quot; is backwards, overlaps another, or is beyond the limit of %2 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ショット「%1」は逆順か、他と重なっているか、上限の %2 フレームを超えています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of &quot;%2&quot;: %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%2」の「%1」: %3</translation>
    </message>
    <message>
        <source>The picture must be from %1 to %2 times as wide as it is high</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>画面の幅は高さの %1～%2 倍にしてください</translation>
    </message>
    <message>
        <source>A lens must be from %1 to %2 mm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>レンズは %1～%2 mm にしてください</translation>
    </message>
    <message>
        <source>Sound &quot;%1&quot; needs trims that are not negative, and a gain from %2 to %3 dB</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンド「%1」のトリムは 0 以上、ゲインは %2～%3 dB にしてください</translation>
    </message>
    <message>
        <source>Clean Up needs a strength from 0 to %1, and frames within the limits</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリーンアップの強さは 0～%1、フレームは上限内にしてください</translation>
    </message>
    <message>
        <source>Mesh part &quot;%1&quot; has a morph target, weight, UV or visibility that is not valid</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メッシュのパーツ「%1」のモーフターゲット、ウェイト、UV、表示状態のいずれかが不正です</translation>
    </message>
    <message>
        <source>Side, up and front must be three different axes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>横、上、前はそれぞれ別の軸にしてください</translation>
    </message>
    <message>
        <source>It has more visibilities than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>表示チャンネルが上限の %1 を超えています</translation>
    </message>
    <message>
        <source>Clip &quot;%1&quot; has an event or a cycle beyond the limit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ「%1」に上限を超えるイベントかサイクルがあります</translation>
    </message>
    <message>
        <source>No foot lands in these strips. Mark when each is planted under Motion &gt; Foot Contacts.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>これらのストリップでは足が着地しません。モーション &gt; 足の接地 で接地区間を指定してください。</translation>
    </message>
    <message>
        <source>A bridge cannot go inside a meta. Ungroup that first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ブリッジはメタの中に入れられません。先にグループを解除してください。</translation>
    </message>
    <message>
        <source>The feet skate %1 cm, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足が %1 cm 滑ります。%2 までなら自然に見えます。</translation>
    </message>
    <message>
        <source>A foot is dragged %1 cm, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足が %1 cm 引きずられます。%2 までなら自然に見えます。</translation>
    </message>
    <message>
        <source>The hips surge at %1 m/s², where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>腰が %1 m/s² で急加速します。%2 までなら自然に見えます。</translation>
    </message>
    <message>
        <source>The head jolts by %1 cm a frame, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>頭が 1 フレームに %1 cm 跳ねます。%2 までなら自然に見えます。</translation>
    </message>
    <message>
        <source>A knee jolts by %1 cm a frame, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>膝が 1 フレームに %1 cm 跳ねます。%2 までなら自然に見えます。</translation>
    </message>
    <message>
        <source>An ankle jolts by %1 cm a frame, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足首が 1 フレームに %1 cm 跳ねます。%2 までなら自然に見えます。</translation>
    </message>
    <message>
        <source>A hand jolts by %1 cm a frame, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>手が 1 フレームに %1 cm 跳ねます。%2 までなら自然に見えます。</translation>
    </message>
    <message>
        <source>The figure floats for %1 s, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>体が %1 秒浮きます。%2 までなら自然に見えます。</translation>
    </message>
    <message>
        <source>A foot sinks %1 cm into the floor, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足が床に %1 cm 沈みます。%2 までなら自然に見えます。</translation>
    </message>
    <message>
        <source>skates</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>滑り</translation>
    </message>
    <message>
        <source>surges</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>急加速</translation>
    </message>
    <message>
        <source>floats</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>浮き</translation>
    </message>
    <message>
        <source>sinks</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>沈み</translation>
    </message>
    <message>
        <source>jolts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>跳ね</translation>
    </message>
    <message>
        <source>Match the strip to the one before it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを前のものにマッチさせてください。</translation>
    </message>
    <message>
        <source>Blend Overlapping makes it a natural join.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「重ねてブレンド」で自然なつなぎになります。</translation>
    </message>
    <message>
        <source>Masked strips only fade. Take the masks off for a natural join.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マスク付きのストリップはフェードのみです。自然なつなぎにはマスクを外してください。</translation>
    </message>
    <message>
        <source>The two motions are far apart. Put a clip between them: Bridge looks for one in the library.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>2 つの動きが大きく異なります。間にクリップを入れてください。「ブリッジ」がライブラリから探します。</translation>
    </message>
    <message>
        <source>These bones of &quot;%1&quot; are unbound on &quot;%2&quot;, so their motion is left out: %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」の次のボーンは「%2」に対応がないため、動きが省かれます: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks these morphs of &quot;%2&quot;, so they are left out: %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」には「%2」の次のモーフがないため省かれます: %3</translation>
    </message>
    <message>
        <source>Read a BVH as Second Life does: in inches, and from its reference frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>BVH を Second Life と同様に、インチ単位で基準フレームから読む</translation>
    </message>
    <message>
        <source>Remove the characters that are not in the battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトルに参加しないキャラクターを削除</translation>
    </message>
    <message>
        <source>Give --show, --hide or --hold. The mesh&apos;s parts are: %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--show、--hide、--hold のいずれかを指定してください。メッシュのパーツ: %1。</translation>
    </message>
    <message>
        <source>Of a prop or camera: about its X axis</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>小道具・カメラの X 軸まわり</translation>
    </message>
    <message>
        <source>Of a prop or camera: about its Z axis</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>小道具・カメラの Z 軸まわり</translation>
    </message>
    <message>
        <source>The things to keep in the hands; all else in the same hand is hidden</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>手に残す物。同じ手の他の物は非表示になります</translation>
    </message>
    <message>
        <source>Only a strip with a clip can be cleaned up.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリーンアップできるのはクリップを持つストリップだけです。</translation>
    </message>
    <message>
        <source>%1: %2 degrees of noise; faults filled in: %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: ノイズ %2 度、補完した不良: %3</translation>
    </message>
    <message>
        <source>Clean Up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリーンアップ</translation>
    </message>
    <message>
        <source>Take spikes and noise out of strips, as strongly as their noise calls for</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ノイズの量に応じた強さで、ストリップからスパイクとノイズを除去</translation>
    </message>
    <message>
        <source>1 smooths as much as the measured noise calls for</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>1 で測定したノイズに見合うだけ平滑化します</translation>
    </message>
    <message>
        <source>Only these bones, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>これらのボーンのみ（カンマ区切り）</translation>
    </message>
    <message>
        <source>Only these frames of the scene</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>シーンのこれらのフレームのみ</translation>
    </message>
    <message>
        <source>Put a drifting floor level</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ずれていく床を水平にする</translation>
    </message>
    <message>
        <source>Take the slip out of the feet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足の滑りを除去する</translation>
    </message>
    <message>
        <source>Take Clean Up off the strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップからクリーンアップを外す</translation>
    </message>
    <message>
        <source>Clean Up Selected Bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択ボーンをクリーンアップ</translation>
    </message>
    <message>
        <source>Clean Up Frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレームをクリーンアップ</translation>
    </message>
    <message>
        <source>Remove Clean Up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリーンアップを解除</translation>
    </message>
    <message>
        <source>Give --of-clip or --of-character.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--of-clip か --of-character を指定してください。</translation>
    </message>
    <message>
        <source>Set Colour</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>色を設定</translation>
    </message>
    <message>
        <source>Colour a clip&apos;s strips, or a character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップのストリップやキャラクターに色を付ける</translation>
    </message>
    <message>
        <source>The character&apos;s name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターの名前</translation>
    </message>
    <message>
        <source>Such as #ff8800; without it, the default colour</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>#ff8800 など。省略すると既定の色</translation>
    </message>
    <message>
        <source>&quot;%1&quot; falls short of its pin by up to %2 cm, first on frame %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は固定先に最大 %2 cm 届きません。最初はフレーム %3 です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no pin, look or attachment &quot;%2&quot;. There are: %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」に固定、注視、アタッチ「%2」はありません。あるのは: %3。</translation>
    </message>
    <message>
        <source>Pick a hand or a foot first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>先に手か足を選択してください。</translation>
    </message>
    <message>
        <source>No pin, look or attachment is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>固定、注視、アタッチが選択されていません。</translation>
    </message>
    <message>
        <source>The frames in which it holds</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>有効なフレーム</translation>
    </message>
    <message>
        <source>A place; on another object, an offset in the axes of its bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置。別のオブジェクト上では、そのボーンの軸でのオフセット</translation>
    </message>
    <message>
        <source>The character, prop or camera that is its target</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ターゲットとなるキャラクター、小道具、カメラ</translation>
    </message>
    <message>
        <source>The target&apos;s bone, by name or role</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ターゲットのボーン（名前または役割）</translation>
    </message>
    <message>
        <source>How long it eases in and out, outside those frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>その前後でイーズイン・アウトする長さ</translation>
    </message>
    <message>
        <source>Pin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>固定</translation>
    </message>
    <message>
        <source>Hold a hand or foot at a place, or on another object</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>手や足を、ある位置や別のオブジェクトに固定</translation>
    </message>
    <message>
        <source>The hand or foot, by name or role</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>手または足（名前または役割）</translation>
    </message>
    <message>
        <source>Hold its rotation too</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>回転も保持する</translation>
    </message>
    <message>
        <source>On another object, hold it from where it is on the first frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>別のオブジェクト上では、最初のフレームの位置で保持する</translation>
    </message>
    <message>
        <source>Holds the picked hand or foot where it is, for a second from the playhead. Then drag its target.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>選択した手や足を、再生ヘッドから 1 秒間その場に固定します。その後ターゲットをドラッグしてください。</translation>
    </message>
    <message>
        <source>Look At</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>注視</translation>
    </message>
    <message>
        <source>Turn the head, or a camera, to a place or to another object</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>頭やカメラを、ある位置や別のオブジェクトに向ける</translation>
    </message>
    <message>
        <source>Attach</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>アタッチ</translation>
    </message>
    <message>
        <source>Make a prop go with a bone, and stay where it is let go</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>小道具をボーンに追従させ、離した場所に残す</translation>
    </message>
    <message>
        <source>Snap it to the bone&apos;s socket, or into the palm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ボーンのソケットか手のひらにスナップする</translation>
    </message>
    <message>
        <source>Follow</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>追従</translation>
    </message>
    <message>
        <source>Make a camera travel over the floor with a character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラをキャラクターと一緒に床の上で移動させる</translation>
    </message>
    <message>
        <source>Edit Constraint</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コンストレイントを編集</translation>
    </message>
    <message>
        <source>Change or delete a pin, a look or an attachment</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>固定、注視、アタッチを変更または削除</translation>
    </message>
    <message>
        <source>The ease before its frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレームの前のイーズ</translation>
    </message>
    <message>
        <source>The ease after its frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレームの後のイーズ</translation>
    </message>
    <message>
        <source>The target&apos;s rotation about X, Y and Z</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ターゲットの X、Y、Z 軸の回転</translation>
    </message>
    <message>
        <source>Leave the target where it is, free of any object</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ターゲットをオブジェクトから外し、その場に残す</translation>
    </message>
    <message>
        <source>Mute Constraint</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コンストレイントをミュート</translation>
    </message>
    <message>
        <source>Unmute Constraint</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コンストレイントのミュートを解除</translation>
    </message>
    <message>
        <source>Delete Constraint</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>コンストレイントを削除</translation>
    </message>
    <message>
        <source>The strip&apos;s clip has no such event.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップのクリップにそのイベントはありません。</translation>
    </message>
    <message>
        <source>That would move %1 events to one frame. Pick one with --event and --at.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 個のイベントが同じフレームに移動してしまいます。--event と --at で 1 つ選んでください。</translation>
    </message>
    <message>
        <source>The playhead is not on the selected strip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生ヘッドが選択中のストリップ上にありません。</translation>
    </message>
    <message>
        <source>There is no event at the playhead.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生ヘッド位置にイベントがありません。</translation>
    </message>
    <message>
        <source>Events</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>イベントを追加</translation>
    </message>
    <message>
        <source>Add an event, for a game to react to, to a strip&apos;s clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ゲームが反応するためのイベントをストリップのクリップに追加</translation>
    </message>
    <message>
        <source>Make Footsteps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足音イベントを作成</translation>
    </message>
    <message>
        <source>Give strips&apos; clips an event wherever a foot lands</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足が着地するたびにストリップのクリップへイベントを追加</translation>
    </message>
    <message>
        <source>Edit Event</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>イベントを編集</translation>
    </message>
    <message>
        <source>Move, rename or delete events of a strip&apos;s clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップのクリップのイベントを移動、名前変更、削除</translation>
    </message>
    <message>
        <source>Only the events of this name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>この名前のイベントのみ</translation>
    </message>
    <message>
        <source>Only the events at this frame of the clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップのこのフレームのイベントのみ</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>削除する</translation>
    </message>
    <message>
        <source>Delete Event</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>イベントを削除</translation>
    </message>
    <message>
        <source>Delete All Events</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべてのイベントを削除</translation>
    </message>
    <message>
        <source>%1: the name must end in one of %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: 名前の末尾は %2 のいずれかにしてください。</translation>
    </message>
    <message>
        <source>What becomes of the figure&apos;s path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャラクターの経路の扱い</translation>
    </message>
    <message>
        <source>Whether that means its travel over the floor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>床の上の移動を対象にするか</translation>
    </message>
    <message>
        <source>Whether that means its turn</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>旋回を対象にするか</translation>
    </message>
    <message>
        <source>Whether that means its height on stairs and in jumps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>階段やジャンプの高さを対象にするか</translation>
    </message>
    <message>
        <source>Whether it is a cycle, whose ends meet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>両端がつながるサイクルにするか</translation>
    </message>
    <message>
        <source>Take</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>テイク</translation>
    </message>
    <message>
        <source>Export List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートリスト</translation>
    </message>
    <message>
        <source>Add to Export List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートリストに追加</translation>
    </message>
    <message>
        <source>Add strips, clips or a range to the set of clips that a game gets</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ゲームに渡すクリップのセットにストリップ、クリップ、範囲を追加</translation>
    </message>
    <message>
        <source>Names of clips, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップの名前（カンマ区切り）</translation>
    </message>
    <message>
        <source>Add Strips to Export List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをエクスポートリストに追加</translation>
    </message>
    <message>
        <source>Add Range to Export List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>範囲をエクスポートリストに追加</translation>
    </message>
    <message>
        <source>Edit Export Row</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポート行を編集</translation>
    </message>
    <message>
        <source>Change, move or remove rows of the export list</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートリストの行を変更、移動、削除</translation>
    </message>
    <message>
        <source>Names of rows, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>行の名前（カンマ区切り）</translation>
    </message>
    <message>
        <source>Where in the list they go; 1 is the top</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リスト内の移動先。1 が先頭</translation>
    </message>
    <message>
        <source>Take them off the list</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リストから外す</translation>
    </message>
    <message>
        <source>Set Up Export List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートリストの設定</translation>
    </message>
    <message>
        <source>Say where and how the export list is written</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートリストの書き出し先と方法を指定</translation>
    </message>
    <message>
        <source>The file to write; its extension picks the format</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>書き出すファイル。拡張子で形式が決まります</translation>
    </message>
    <message>
        <source>Whether each row gets a file of its own</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>行ごとに別ファイルにするか</translation>
    </message>
    <message>
        <source>Whether the mesh is written</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>メッシュを書き出すか</translation>
    </message>
    <message>
        <source>The foot on whose landing every cycle starts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>着地時に各サイクルを開始する足</translation>
    </message>
    <message>
        <source>Samples a second; 0 for the project&apos;s rate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>毎秒のサンプル数。0 でプロジェクトのレート</translation>
    </message>
    <message>
        <source>This strip and the one before it are near enough to join with no bridge.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このストリップと前のものは十分近く、ブリッジなしでつながります。</translation>
    </message>
    <message>
        <source>The length of each join; by default the best for a natural one, and for a fade what it is</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>各つなぎの長さ。既定では自然なつなぎは最適値、フェードは現在の長さ</translation>
    </message>
    <message>
        <source>The kind of join; by default each keeps its own</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>つなぎの種類。既定ではそれぞれ現在のまま</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ブリッジ</translation>
    </message>
    <message>
        <source>Put a clip of the library between a strip and a distant posture before it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップと、その前の大きく異なる姿勢の間にライブラリのクリップを挿入</translation>
    </message>
    <message>
        <source>The clip; by default the one that fits best</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ。既定では最も合うもの</translation>
    </message>
    <message>
        <source>The weight of all morphs; --bones also takes the name of one, or of a part</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>全モーフのウェイト。--bones にはモーフやパーツの名前も指定できます</translation>
    </message>
    <message>
        <source>--properties: &quot;%1&quot; is not location, rotation, scale, morph or visibility</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--properties: 「%1」は location、rotation、scale、morph、visibility のいずれでもありません</translation>
    </message>
    <message>
        <source>Only these of location, rotation, scale, morph and visibility</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>location、rotation、scale、morph、visibility のうちこれらのみ</translation>
    </message>
    <message>
        <source>--set: the property in &quot;%1&quot; must be location, rotation, rotation_euler, scale, morph or visibility</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--set: 「%1」のプロパティは location、rotation、rotation_euler、scale、morph、visibility のいずれかにしてください</translation>
    </message>
    <message>
        <source>BONE.PROPERTY=V,V,V, NAME.morph=W or PART.visibility=0 or 1; a rotation is w,x,y,z. Give it once for each channel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>BONE.PROPERTY=V,V,V、NAME.morph=W、PART.visibility=0 または 1。回転は w,x,y,z。チャンネルごとに指定します</translation>
    </message>
    <message>
        <source>Also every other channel in which the pose differs</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ポーズが異なる他のすべてのチャンネルも</translation>
    </message>
    <message>
        <source>Plain fades of this length, in place of natural joins</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>自然なつなぎの代わりに、この長さの単純なフェード</translation>
    </message>
    <message>
        <source>Pin planted feet all through the clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ全体で接地した足を固定</translation>
    </message>
    <message>
        <source>Trim the clips to where they agree best, as natural joins always do</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>自然なつなぎと同様に、最も合う位置でクリップをトリム</translation>
    </message>
    <message>
        <source>Add no travel to gaits that play in place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>その場の歩行に移動を追加しない</translation>
    </message>
    <message>
        <source>Lay clips on one track, with natural joins</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを自然なつなぎで 1 つのトラックに並べる</translation>
    </message>
    <message>
        <source>Give --remove alone, or at least one setting.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--remove のみか、設定を 1 つ以上指定してください。</translation>
    </message>
    <message>
        <source>Add, offset, trim, mute or remove a sound, or set its gain</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドの追加、オフセット、トリム、ミュート、削除、ゲイン設定</translation>
    </message>
    <message>
        <source>How much of its start is left out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>先頭から省く長さ</translation>
    </message>
    <message>
        <source>How much of its end is left out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>末尾から省く長さ</translation>
    </message>
    <message>
        <source>Its gain, in decibels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ゲイン（デシベル）</translation>
    </message>
    <message>
        <source>--file needs --only, to say which clip is read from it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--file には、どのクリップを読むかを示す --only が必要です。</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を再読み込みしました</translation>
    </message>
    <message>
        <source>%1: there is no animation in it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: アニメーションが含まれていません。</translation>
    </message>
    <message>
        <source>Give --with or --file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--with か --file を指定してください。</translation>
    </message>
    <message>
        <source>No clip of the project was read from a file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルから読み込んだクリップがプロジェクトにありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not read from a file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はファイルから読み込まれたものではありません。</translation>
    </message>
    <message>
        <source>Reload Sources</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ソースを再読み込み</translation>
    </message>
    <message>
        <source>Read the clips&apos; changed files again, and keep the edits</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>編集を保ったまま、変更されたクリップのファイルを再読み込み</translation>
    </message>
    <message>
        <source>Just this clip, whether its file has changed or not</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルの変更の有無にかかわらず、このクリップのみ</translation>
    </message>
    <message>
        <source>The file to read that clip from, from now on</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>今後そのクリップを読み込むファイル</translation>
    </message>
    <message>
        <source>Read a glTF&apos;s buffers from outside its folder too</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>glTF のバッファをフォルダーの外からも読み込む</translation>
    </message>
    <message>
        <source>Relink Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを再リンク</translation>
    </message>
    <message>
        <source>Read the clip from another file, and keep the edits</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>編集を保ったまま、クリップを別のファイルから読み込む</translation>
    </message>
    <message>
        <source>Replace Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを置換</translation>
    </message>
    <message>
        <source>Swap another take under a strip, and keep its edits</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>編集を保ったまま、ストリップのテイクを差し替える</translation>
    </message>
    <message>
        <source>A clip of the project</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトのクリップ</translation>
    </message>
    <message>
        <source>Or a motion file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>またはモーションファイル</translation>
    </message>
    <message>
        <source>Which of that file&apos;s takes; the first by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そのファイルのどのテイクか。既定は最初のもの</translation>
    </message>
    <message>
        <source>A camera cannot look at the place where it is.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラは自分の位置を注視できません。</translation>
    </message>
    <message>
        <source>There is no shot &quot;%1&quot;. There are: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ショット「%1」はありません。あるのは: %2。</translation>
    </message>
    <message>
        <source>Select a camera first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>先にカメラを選択してください。</translation>
    </message>
    <message>
        <source>No shot is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ショットが選択されていません。</translation>
    </message>
    <message>
        <source>The strip is not paired.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このストリップはペアになっていません。</translation>
    </message>
    <message>
        <source>A pair needs strips of two characters.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ペアには 2 体のキャラクターのストリップが必要です。</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置</translation>
    </message>
    <message>
        <source>The place that it looks at</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>注視する位置</translation>
    </message>
    <message>
        <source>The focal length, on a film that is 36 mm wide</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>焦点距離（フィルム幅 36 mm）</translation>
    </message>
    <message>
        <source>The camera&apos;s name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラの名前</translation>
    </message>
    <message>
        <source>Its first and last frame; it overwrites other shots there</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最初と最後のフレーム。その範囲の他のショットは上書きされます</translation>
    </message>
    <message>
        <source>Add Prop</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>小道具を追加</translation>
    </message>
    <message>
        <source>Add a prop or a set</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>小道具やセットを追加</translation>
    </message>
    <message>
        <source>A glTF or FBX model</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>glTF または FBX のモデル</translation>
    </message>
    <message>
        <source>The model&apos;s unit, if its file is wrong: m, cm, mm, in, ft, or metres per unit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルが誤っている場合のモデルの単位: m、cm、mm、in、ft、または 1 単位のメートル数</translation>
    </message>
    <message>
        <source>Add Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラを追加</translation>
    </message>
    <message>
        <source>Add a camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラを追加</translation>
    </message>
    <message>
        <source>Set Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラを設定</translation>
    </message>
    <message>
        <source>Set the place, aim and lens that a camera has without keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キーがないときのカメラの位置、向き、レンズを設定</translation>
    </message>
    <message>
        <source>Set Picture Shape</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>画面の比率を設定</translation>
    </message>
    <message>
        <source>Set the shape of the cameras&apos; picture</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラの画面の比率を設定</translation>
    </message>
    <message>
        <source>Its width over its height</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>幅 ÷ 高さ</translation>
    </message>
    <message>
        <source>Add Shot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ショットを追加</translation>
    </message>
    <message>
        <source>See some frames through a camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>指定したフレームをカメラから映す</translation>
    </message>
    <message>
        <source>Cut to Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラにカット</translation>
    </message>
    <message>
        <source>Starts a shot through the selected camera at the playhead.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>再生ヘッド位置から、選択中のカメラのショットを開始します。</translation>
    </message>
    <message>
        <source>Edit Shot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ショットを編集</translation>
    </message>
    <message>
        <source>Change or delete a shot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ショットを変更または削除</translation>
    </message>
    <message>
        <source>Delete Shot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ショットを削除</translation>
    </message>
    <message>
        <source>Pair Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップをペアにする</translation>
    </message>
    <message>
        <source>Make strips of two characters keep their timing and relative place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>2 体のストリップのタイミングと相対位置を保つ</translation>
    </message>
    <message>
        <source>The other character&apos;s name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>相手のキャラクターの名前</translation>
    </message>
    <message>
        <source>The name of its strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>相手のストリップの名前</translation>
    </message>
    <message>
        <source>Dissolve their pair</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ペアを解除する</translation>
    </message>
    <message>
        <source>Unpair Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップのペアを解除</translation>
    </message>
    <message>
        <source>Move strips so that each joins the next</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>各ストリップが次につながるように移動</translation>
    </message>
    <message>
        <source>The length of each join; by default what suits it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>各つなぎの長さ。既定ではそれぞれに合う長さ</translation>
    </message>
    <message>
        <source>The kind of join; natural, or smooth if a length is given</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>つなぎの種類。既定は自然、長さを指定した場合はスムーズ</translation>
    </message>
    <message>
        <source>Plain Fade</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>単純なフェード</translation>
    </message>
    <message>
        <source>A tag is one word, and &quot;%1&quot; is not.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>タグは 1 語ですが、「%1」は違います。</translation>
    </message>
    <message>
        <source>Tag Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップにタグ付け</translation>
    </message>
    <message>
        <source>Give clips words that the library&apos;s search finds</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ライブラリの検索で見つかる語をクリップに付ける</translation>
    </message>
    <message>
        <source>Tags to add, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>追加するタグ（カンマ区切り）</translation>
    </message>
    <message>
        <source>Tags to take off, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>外すタグ（カンマ区切り）</translation>
    </message>
    <message>
        <source>Match by</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>マッチ対象</translation>
    </message>
    <message>
        <source>Whether Clean Up takes out spikes and noise</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリーンアップでスパイクとノイズを除去するか</translation>
    </message>
    <message>
        <source>Clean Up Strength</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリーンアップの強さ</translation>
    </message>
    <message>
        <source>Whether Clean Up puts a drifting floor level</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリーンアップでずれていく床を水平にするか</translation>
    </message>
    <message>
        <source>Level Floor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>床を水平に</translation>
    </message>
    <message>
        <source>Whether Clean Up takes the slip out of the feet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリーンアップで足の滑りを除去するか</translation>
    </message>
    <message>
        <source>Plant Feet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足を接地</translation>
    </message>
    <message>
        <source>Join</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>つなぎ</translation>
    </message>
    <message>
        <source>The kind of join into it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このストリップへのつなぎの種類</translation>
    </message>
    <message>
        <source>Kind of Join</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>つなぎの種類</translation>
    </message>
    <message>
        <source>Ease</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>イーズ</translation>
    </message>
    <message>
        <source>How a transition gets from one pose to the other</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>トランジションがポーズ間を移る方法</translation>
    </message>
    <message>
        <source>The sound is %1 seconds long, and some of it must be left.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サウンドの長さは %1 秒で、一部は残す必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no cycle for &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」には「%2」用のサイクルがありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; keeps its length, though its clip has another now: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップの長さは変わりましたが、「%1」の長さはそのままです: %2</translation>
    </message>
    <message>
        <source>%1: the take &quot;%2&quot; is no longer in it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: テイク「%2」はもう含まれていません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was merged from the old take. Unmerge it to play the new one.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は古いテイクからマージされました。新しいテイクを再生するにはマージを解除してください。</translation>
    </message>
    <message>
        <source>%1 is gone, so its clips stay as they are.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 が見つからないため、そのクリップはそのままです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was made by a merge. Unmerge it, and replace the clip of a source.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はマージで作られました。マージを解除して、元のクリップを置換してください。</translation>
    </message>
    <message>
        <source>Only a hand or a foot can be pinned, and &quot;%1&quot; is neither. Motion &gt; Bone Roles says which bones those are.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>固定できるのは手か足だけで、「%1」はどちらでもありません。該当するボーンは モーション &gt; ボーンの役割 で確認できます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be pinned to a bone of its own limb.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」を同じ手足のボーンに固定することはできません。</translation>
    </message>
    <message>
        <source>Only a prop or a camera can be tilted or rolled.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>チルトやロールができるのは小道具とカメラだけです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a camera.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はカメラではありません。</translation>
    </message>
    <message>
        <source>No track below &quot;%1&quot; says where the character is.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」の下に、キャラクターの位置を決めるトラックがありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is paired with a strip that cannot follow it: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」とペアのストリップが追従できません: %2</translation>
    </message>
    <message>
        <source>Every clip is a take already. Remove the takes, or choose other frames.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべてのクリップがすでにテイクです。テイクを削除するか、別のフレームを選んでください。</translation>
    </message>
    <message>
        <source>The time limit ended the battle before &quot;%1&quot; had won</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」が勝つ前に制限時間でバトルが終わりました</translation>
    </message>
    <message>
        <source>winning_team is &quot;%1&quot;, but the teams are %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>winning_team は「%1」ですが、チームは %2 です</translation>
    </message>
    <message>
        <source>The battle needs more strips than the limit of %1. Lower time_limit or the sizes of the teams</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>バトルのストリップが上限の %1 を超えます。time_limit かチームの人数を減らしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was moved to the side of the field</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」をフィールドの脇に移動しました</translation>
    </message>
    <message>
        <source>No foot lands in these rows.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>これらの行では足が着地しません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; plays frames %2 to %3 of a clip that runs from %4 to %5.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はフレーム %2～%3 を再生しますが、クリップは %4～%5 です。</translation>
    </message>
    <message>
        <source>%1 holds no shots. Export the cut list to keep them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 はショットを保持できません。残すにはカットリストをエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 holds no sounds. A playblast has their mix.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 はサウンドを保持できません。プレイブラストにはミックスが入ります。</translation>
    </message>
    <message>
        <source>%1 holds none of these: %2. Export glTF to keep them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は次のものを保持できません: %2。残すには glTF にしてください。</translation>
    </message>
    <message>
        <source>The %1 export holds no morph weights, so that of &quot;%2&quot; is lost, and any other that is keyed.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 のエクスポートはモーフのウェイトを保持できないため、「%2」などキーのあるものは失われます。</translation>
    </message>
    <message>
        <source>The %1 export holds no visibility, so that of &quot;%2&quot; is lost, and any other that is keyed.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 のエクスポートは表示状態を保持できないため、「%2」などキーのあるものは失われます。</translation>
    </message>
    <message>
        <source>The file is over %1 MiB, which Clipweave and many other programs do not open. A tolerance and compression make it much smaller.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルが %1 MiB を超えており、Clipweave や多くのプログラムでは開けません。許容誤差と圧縮で大幅に小さくできます。</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; has more items than the limit of %4.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 の %2 行目: 「%3」の項目が上限の %4 を超えています。</translation>
    </message>
    <message>
        <source>a curve has its keys either listed or packed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カーブのキーはリストかパックのどちらか一方です</translation>
    </message>
    <message>
        <source>%1 is not a kind of key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 はキーの種類ではありません</translation>
    </message>
    <message>
        <source>a bent strip must last some time</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>曲げたストリップには長さが必要です</translation>
    </message>
    <message>
        <source>A path has from 1 to %1 points, not %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスの点は 1～%1 個で、%2 個にはできません。</translation>
    </message>
    <message>
        <source>Point %1 of the path lies beyond the limit of %2 m.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスの点 %1 が上限の %2 m を超えています。</translation>
    </message>
    <message>
        <source>Point %1 of the path: its time, and the waits up to it, must be from 0 to %2 s.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスの点 %1: 時刻とそこまでの待機は 0～%2 秒にしてください。</translation>
    </message>
    <message>
        <source>Point %1 of the path has a facing that is no number.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスの点 %1 の向きが数値ではありません。</translation>
    </message>
    <message>
        <source>The path is %1 m long, and the limit is %2 m.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスの長さは %1 m で、上限は %2 m です。</translation>
    </message>
    <message>
        <source>Any</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>任意</translation>
    </message>
    <message>
        <source>Walk</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>歩き</translation>
    </message>
    <message>
        <source>Run</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>走り</translation>
    </message>
    <message>
        <source>The figure glides for %1 s with no foot planted, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足が接地しないまま %1 秒滑ります。%2 までなら自然に見えます。</translation>
    </message>
    <message>
        <source>The figure gets from one posture to the other as no body could.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>人体にはできない動きで姿勢が変わります。</translation>
    </message>
    <message>
        <source>glides</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>滑走</translation>
    </message>
    <message>
        <source>--path takes points such as 3,7 or 3,7,time=90,wait=30,face=180,gait=run, not &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--path には 3,7 や 3,7,time=90,wait=30,face=180,gait=run のような点を指定します。「%1」は使えません。</translation>
    </message>
    <message>
        <source>Points as X,Z with spaces between. Each may add time=FRAME, wait=FRAMES, face=DEGREES or gait=run after a comma</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>X,Z の点をスペース区切りで。各点にはカンマの後に time=フレーム、wait=フレーム数、face=角度、gait=run を追加できます</translation>
    </message>
    <message>
        <source>The way to face on the last point, from +Z towards +X</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最後の点での向き（+Z から +X へ）</translation>
    </message>
    <message>
        <source>How to get to the points that do not say</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>指定のない点への行き方</translation>
    </message>
    <message>
        <source>Added the clip &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップ「%1」を追加しました</translation>
    </message>
    <message>
        <source>Add Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップを追加</translation>
    </message>
    <message>
        <source>Add a motion file&apos;s clips to the project, for add-strip to play</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>add-strip で使えるよう、モーションファイルのクリップをプロジェクトに追加</translation>
    </message>
    <message>
        <source>A motion file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>モーションファイル</translation>
    </message>
    <message>
        <source>The team that wins, with losses of its own; the dice decide by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>損害を出しつつ勝つチーム。既定では乱数で決まります</translation>
    </message>
    <message>
        <source>Key Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラにキー</translation>
    </message>
    <message>
        <source>Key a camera&apos;s place, aim and lens; what is not given, as it is</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>カメラの位置、向き、レンズにキーを打つ。未指定のものは現状のまま</translation>
    </message>
    <message>
        <source>Of a prop: 1 is its model&apos;s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>小道具の場合: 1 がモデルのまま</translation>
    </message>
    <message>
        <source>&quot;%1&quot; plays a strip. Trim that to change its frames.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はストリップを再生します。フレームを変えるにはそれをトリムしてください。</translation>
    </message>
    <message>
        <source>Give --strips, --clips or --frames; or the last two, for a part of each clip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--strips、--clips、--frames のいずれかを指定してください。各クリップの一部なら後の 2 つを指定します。</translation>
    </message>
    <message>
        <source>A range of the scene, or of each clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>シーンまたは各クリップの範囲</translation>
    </message>
    <message>
        <source>Add Footsteps to Every Row</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>すべての行に足音イベントを追加</translation>
    </message>
    <message>
        <source>Give the clips that rows of the export list play an event wherever a foot lands</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>エクスポートリストの行のクリップに、足が着地するたびイベントを追加</translation>
    </message>
    <message>
        <source>Names of rows, joined by commas; all by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>行の名前（カンマ区切り）。既定はすべて</translation>
    </message>
    <message>
        <source>The program that an FBX is for</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>FBX の対象プログラム</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no path.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」にパスはありません。</translation>
    </message>
    <message>
        <source>There is no point %1. They count from 1 to %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>点 %1 はありません。1～%2 です。</translation>
    </message>
    <message>
        <source>This path starts where the strip before it ends. Change that strip to move its first point.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このパスは前のストリップの終点から始まります。最初の点を動かすにはそのストリップを変更してください。</translation>
    </message>
    <message>
        <source>A path keeps at least one point. Delete its strip instead.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスには最低 1 つの点が必要です。代わりにストリップを削除してください。</translation>
    </message>
    <message>
        <source>The names of the clips to search; by default all that walk, run or stand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>探すクリップの名前。既定は歩く・走る・立つクリップすべて</translation>
    </message>
    <message>
        <source>Which point, from 1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>点の番号（1 から）</translation>
    </message>
    <message>
        <source>Where it is. Its height only picks the storey of a set</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>位置。高さはセットの階を選ぶだけです</translation>
    </message>
    <message>
        <source>Travel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>移動</translation>
    </message>
    <message>
        <source>Go from a stand through points on the floor to a stand, with the files&apos; steps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルの歩みを使い、立位から床の点を通って立位まで移動</translation>
    </message>
    <message>
        <source>Motion files to take the steps from; with none, the mannequin&apos;s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>歩みを取るモーションファイル。省略するとマネキンのもの</translation>
    </message>
    <message>
        <source>Draw Path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスを描く</translation>
    </message>
    <message>
        <source>Add a meta that goes through points on the floor, with the clips&apos; steps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップの歩みで床の点を通るメタを追加</translation>
    </message>
    <message>
        <source>Its first frame; by default it joins the track&apos;s last strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最初のフレーム。既定ではトラックの最後のストリップにつなぎます</translation>
    </message>
    <message>
        <source>Bend Along Path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスに沿って曲げる</translation>
    </message>
    <message>
        <source>Lay the motion of a travelling strip along points on the floor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>移動するストリップの動きを床の点に沿わせる</translation>
    </message>
    <message>
        <source>Change Path Point</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスの点を変更</translation>
    </message>
    <message>
        <source>Change a point of a path, and solve the steps near it again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスの点を変更し、その付近の歩みを解き直す</translation>
    </message>
    <message>
        <source>The frame on which it is reached</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>到達するフレーム</translation>
    </message>
    <message>
        <source>Take its time away</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>時刻の指定を外す</translation>
    </message>
    <message>
        <source>How to get to it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>そこへの行き方</translation>
    </message>
    <message>
        <source>The way to face on it, from +Z towards +X</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>その点での向き（+Z から +X へ）</translation>
    </message>
    <message>
        <source>Take its facing away</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>向きの指定を外す</translation>
    </message>
    <message>
        <source>How long to stand on it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>その点で立っている長さ</translation>
    </message>
    <message>
        <source>Add Path Point</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスの点を追加</translation>
    </message>
    <message>
        <source>Add a point to a path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスに点を追加</translation>
    </message>
    <message>
        <source>The point that it comes before; by default it is the last</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>どの点の前に入れるか。既定では最後</translation>
    </message>
    <message>
        <source>Delete Path Point</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスの点を削除</translation>
    </message>
    <message>
        <source>Take a point out of a path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスから点を削除</translation>
    </message>
    <message>
        <source>Solve Path Again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスを解き直す</translation>
    </message>
    <message>
        <source>Search the whole of a path again, as after a change to the clips or the set</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップやセットの変更後などに、パス全体を探し直す</translation>
    </message>
    <message>
        <source>Search all that walk, run or stand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>歩く・走る・立つクリップすべてを探す</translation>
    </message>
    <message>
        <source>Whether feet and hips follow the height of the props that stand still</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>足と腰を、静止した小道具の高さに合わせるか</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2 cm too far away to reach it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は %2 cm 遠すぎて届きません。</translation>
    </message>
    <message>
        <source>The project has no prop.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトに小道具がありません。</translation>
    </message>
    <message>
        <source>Right</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>右</translation>
    </message>
    <message>
        <source>Left</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>左</translation>
    </message>
    <message>
        <source>Pick Up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>拾う</translation>
    </message>
    <message>
        <source>Let a character take a prop, from where it lies or from another&apos;s hand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>置かれた場所や他者の手から、キャラクターに小道具を取らせる</translation>
    </message>
    <message>
        <source>The prop</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>小道具</translation>
    </message>
    <message>
        <source>Who takes it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>取るキャラクター</translation>
    </message>
    <message>
        <source>With which hand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>どちらの手で</translation>
    </message>
    <message>
        <source>When the hand has it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>手に持つタイミング</translation>
    </message>
    <message>
        <source>A retargeted strip, to correct the skeleton that its clip came from</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>リターゲットしたストリップ。クリップの元のスケルトンを修正します</translation>
    </message>
    <message>
        <source>Capture</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>キャプチャ</translation>
    </message>
    <message>
        <source>%1. A pin on a prop has to start before its character picks the prop up.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1。小道具への固定は、そのキャラクターが拾う前に始める必要があります。</translation>
    </message>
    <message>
        <source>Only a prop can be resized.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>サイズを変更できるのは小道具だけです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a prop.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は小道具ではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no such arm. Motion &gt; Bone Roles says which bones it is.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」にその腕はありません。該当するボーンは モーション &gt; ボーンの役割 で確認できます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has &quot;%2&quot; in that hand already.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はすでにその手に「%2」を持っています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is picked up on that frame already.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はそのフレームですでに拾われています。</translation>
    </message>
    <message>
        <source>The clip that was bent along this path is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このパスに沿って曲げたクリップはもうプロジェクトにありません。</translation>
    </message>
    <message>
        <source>Along this path &quot;%1&quot; would last longer than the limit of %2 s.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このパスでは「%1」が上限の %2 秒を超えます。</translation>
    </message>
    <message>
        <source>None of the clips walks or runs, so the mannequin&apos;s gaits are used.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>歩くクリップも走るクリップもないため、マネキンの歩行を使います。</translation>
    </message>
    <message>
        <source>The figure stands still in none of the clips, so the mannequin&apos;s stand is used.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>静止して立つクリップがないため、マネキンの立位を使います。</translation>
    </message>
    <message>
        <source>No walk and stand could be fitted to &quot;%1&quot;. Check the roles of its hips and legs.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」に歩行と立位を合わせられませんでした。腰と脚の役割を確認してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot follow a path: it needs hips and two legs. Give its bones their roles first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はパスをたどれません。腰と 2 本の脚が必要です。先にボーンの役割を設定してください。</translation>
    </message>
    <message>
        <source>The clips cannot reach point %1 on frame %2. The nearest that they can is frame %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップではフレーム %2 に点 %1 へ到達できません。最も近いのはフレーム %3 です。</translation>
    </message>
    <message>
        <source>A bent strip keeps its own pace, so its points take no time, wait or gait.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>曲げたストリップは元のペースを保つため、点に時刻、待機、歩き方は指定できません。</translation>
    </message>
    <message>
        <source>The first point is reached as the path starts. To set off later, give it a wait.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>最初の点はパスの開始時に到達済みです。出発を遅らせるには待機を指定してください。</translation>
    </message>
    <message>
        <source>A point cannot be reached on frame %1: the path starts on frame %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %1 には到達できません。パスはフレーム %2 から始まります。</translation>
    </message>
    <message>
        <source>There is no room for a path on frame %1: &quot;%2&quot; plays until frame %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>フレーム %1 にパスを置く余地がありません。「%2」がフレーム %3 まで再生されます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; plays a bent strip, so it searches no clips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は曲げたストリップを再生するため、クリップを探しません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say where the figure goes. Choose a Replace strip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」はキャラクターの行き先を決めません。置換ストリップを選んでください。</translation>
    </message>
    <message>
        <source>The clips have too few steps to follow one another. Choose a longer walk, or a cycle.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>クリップの歩数が少なすぎてつながりません。より長い歩行かサイクルを選んでください。</translation>
    </message>
    <message>
        <source>On the way to point %1 the floor rises or drops by %2 m, which is more than a step.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>点 %1 への途中で床が %2 m 上下しており、1 段を超えています。</translation>
    </message>
    <message>
        <source>The clips have no run, so the figure walks.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>走るクリップがないため歩きます。</translation>
    </message>
    <message>
        <source>The clips have no walk, so the figure runs.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>歩くクリップがないため走ります。</translation>
    </message>
    <message>
        <source>A path needs a clip that walks or runs, and one in which the figure stands.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスには、歩くか走るクリップと、立っているクリップが必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; goes nowhere, so it cannot be bent along a path.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は移動しないため、パスに沿って曲げられません。</translation>
    </message>
    <message>
        <source>A strip is bent along two or more points that lie apart.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップを曲げるには、離れた点が 2 つ以上必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ends %2 m short of the last point. Make a loop of it to go further.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「%1」は最後の点の %2 m 手前で終わります。さらに進むにはループにしてください。</translation>
    </message>
    <message>
        <source>%1 could not be started. Set CLIPWEAVE_PYTHON to a Python that has the module clipweave.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 を起動できませんでした。CLIPWEAVE_PYTHON に、モジュール clipweave を持つ Python を設定してください。</translation>
    </message>
    <message>
        <source>%1 failed, and the project is unchanged. %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 は失敗しました。プロジェクトは変更されていません。%2</translation>
    </message>
    <message>
        <source>Whether it must face this way</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>この向きを必須にするか</translation>
    </message>
    <message>
        <source>Whether it must be reached on this frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このフレームでの到達を必須にするか</translation>
    </message>
    <message>
        <source>The battle has no fighters left. Generate it again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>戦闘に戦闘員が残っていません。もう一度生成してください</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is nested deeper than the limit of %4.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、%2 行目: 「%3」の入れ子が上限の %4 を超えています。</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; has the number %4, beyond the limit of %5.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1、%2 行目: 「%3」の数値 %4 が上限の %5 を超えています。</translation>
    </message>
    <message>
        <source>%1: there is no such folder.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: そのフォルダーはありません。</translation>
    </message>
    <message>
        <source>%1 no longer has the clip &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 にクリップ「%2」はもうありません。</translation>
    </message>
    <message>
        <source>A folder of motion files to search for bridges, besides the project&apos;s clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>プロジェクトのクリップに加えてブリッジを探す、モーションファイルのフォルダー</translation>
    </message>
    <message>
        <source>The text of a recipe, in place of its file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ファイルの代わりに渡すレシピのテキスト</translation>
    </message>
    <message>
        <source>No clip in the library leads from the one posture to the other. Add a folder that has one.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>一方の姿勢からもう一方へつなぐクリップがライブラリにありません。それを含むフォルダーを追加してください。</translation>
    </message>
    <message>
        <source>No clip in the library leads from the one posture to the other, but not all of it could be read. %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>一方の姿勢からもう一方へつなぐクリップがライブラリにありません。ただし、読み込めなかったものがあります。%1</translation>
    </message>
    <message>
        <source>Which of the bridges that `joins` lists</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>`joins` が一覧表示するブリッジのどれを使うか</translation>
    </message>
    <message>
        <source>Stand it on the floor, beside what is in its place on this frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>このフレームでその場所にあるものの隣の床に置く</translation>
    </message>
    <message>
        <source>Edited strips that no longer fit the path went to the muted track &quot;Kept edits&quot;: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>パスに合わなくなった編集済みストリップは、ミュートされたトラック「Kept edits」に移しました: %1</translation>
    </message>
    <message>
        <source>The figure changes speed or course at %1 m/s², where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>体の速さや向きが %1 m/s² で変わります。%2 までなら自然に見えます。</translation>
    </message>
    <message>
        <source>The figure hangs in the air for %1 s, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>体が %1 秒間空中にとどまります。%2 までなら自然に見えます。</translation>
    </message>
    <message>
        <source>One leg passes through the other, or an arm through the body.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>脚がもう一方の脚を、または腕が体をすり抜けます。</translation>
    </message>
    <message>
        <source>limbs clash</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>手足が干渉</translation>
    </message>
    <message>
        <source>The body swivels on the floor by %1 cm, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>体が床の上で %1 cm 回ります。%2 までなら自然に見えます。</translation>
    </message>
    <message>
        <source>The strip is moved or turned from its match. Set its offsets nearer to 0, or make the join longer.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ストリップがマッチ位置から移動または回転しています。オフセットを 0 に近づけるか、つなぎを長くしてください。</translation>
    </message>
    <message>
        <source>Best Join looks for a better cut and length. If none is good, put a clip between the two that leads from the one to the other.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>「最適なつなぎ」でより良いカットと長さを探せます。良いものがなければ、両者をつなぐクリップを間に入れてください。</translation>
    </message>
</context>
</TS>
