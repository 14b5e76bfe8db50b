#pragma once

#include "core/ops/operation.h"
#include "tests/support/expect.h"

namespace clipweave {

/// The project after an operation that the test expects to work.
inline Project edited(std::string_view verb, const Project& project, schema::Values values) {
    return valueOf(ops::run(verb, project, std::move(values))).project;
}

/// The same, where a warning fails the test too.
inline Project editedWithoutWarning(std::string_view verb, const Project& project, schema::Values values) {
    const ops::Outcome outcome = valueOf(ops::run(verb, project, std::move(values)));
    return outcome.report.warnings.empty() ? outcome.project
                                           : throw std::runtime_error(outcome.report.warnings[0].text);
}

/// Empty if the operation works.
inline std::string refusalOf(std::string_view verb, const Project& project, schema::Values values) {
    const auto outcome = ops::run(verb, project, std::move(values));
    return outcome ? "" : outcome.error().message.text;
}

} // namespace clipweave
