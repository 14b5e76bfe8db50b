// Times one step of a pan, and of a key drag, in the dope sheet and the graph, on a long capture.

#include "core/io/formats.h"
#include "tests/support/expect.h"
#include "widgets/curves/curve_session.h"
#include "widgets/curves/dope_sheet.h"
#include "widgets/curves/graph_view.h"
#include "widgets/document/editor.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QHBoxLayout>

#include <benchmark/benchmark.h>

using namespace clipweave;

namespace {

/// A view of 1280x300, showing the whole capture.
template <class View>
struct CaptureInView {
    explicit CaptureInView(bool wholeBody) {
        const std::filesystem::path sample = samplePath("bvh/cmu/14_02.bvh");
        editor.document().reset(
            valueOf(io::openAsProject(sample.empty() ? "/usr/share/assimp/models/BVH/01_03.bvh" : sample)).project);
        editor.tweak().enter(editor.character()->tracks[0]->strips[0]->id);
        editor.selection().setBones({editor.evaluator()->skeleton().roles[Role::RightUpperArm]});
        view->setFixedSize(1280, 300);
        auto* row = new QHBoxLayout(&window);
        row->addWidget(tree);
        row->addWidget(view);
        window.show();
        if (wholeBody) {
            tree->setCurrentItem(tree->topLevelItem(0));
        }
        QApplication::processEvents();
        view->render(&picture);
    }

    widgets::Editor editor;
    widgets::CurveSession& session = widgets::CurveSession::of(editor);
    widgets::ViewAxis time;
    QWidget window;
    widgets::ChannelTree* tree = new widgets::ChannelTree(session);
    widgets::KeyView* view = new View(session, *tree, time);
    QPixmap picture{1280, 300};
};

template <class View>
void panStep(benchmark::State& state) {
    CaptureInView<View> capture(state.range(0) != 0);
    double step = 3;
    for ([[maybe_unused]] auto _ : state) {
        step = -step;
        capture.view->pan({step, 0});
        capture.view->render(&capture.picture);
    }
}

/// Moves 200 frames of the arm's keys, or every key of the body.
template <class View>
void dragStep(benchmark::State& state) {
    const bool wholeBody = state.range(0) != 0;
    CaptureInView<View> capture(wholeBody);
    const keys::CurveSet& curves = capture.session.curves();
    capture.session.select(wholeBody ? curves.select(curves.refs())
                                     : curves.select(capture.tree->chosenCurves(), FrameRange{400, 600}));
    const auto drag = widgets::dragKeys(*capture.view, {});
    int step = 0;
    for ([[maybe_unused]] auto _ : state) {
        drag->move({10.0 + ++step % 20, 0}, {});
        capture.view->render(&capture.picture);
    }
}

void withAndWithoutWholeBody(benchmark::internal::Benchmark* run) {
    run->ArgName("wholeBody")->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);
}

BENCHMARK(panStep<widgets::DopeSheet>)->Apply(withAndWithoutWholeBody);
BENCHMARK(panStep<widgets::GraphView>)->Apply(withAndWithoutWholeBody);
BENCHMARK(dragStep<widgets::DopeSheet>)->Apply(withAndWithoutWholeBody);
BENCHMARK(dragStep<widgets::GraphView>)->Apply(withAndWithoutWholeBody);

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    widgets::applyTheme(true);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
