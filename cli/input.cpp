#include "input.hpp"

#include <CLI/CLI.hpp>
#include <utility>

namespace nonet::cli {

void add_input_options(CLI::App& app, InputOptions& options) {
  app.add_option("INPUT", options.arguments,
                 "A file, - for standard input (the default), or a puzzle typed in place")
      ->type_name("");
  app.add_option_function<std::string>(
         "--box", [&](const std::string& name) { options.read.shape = Shape::parse(name); },
         "Rows and columns of a box, such as 2x3 for a 6x6 (default: as the input says)")
      ->type_name("RxC")
      ->group("Input");
}

Inputs::Inputs(InputOptions options, Budget budget)
    : options_(std::move(options)), budget_(std::move(budget)) {
  if (options_.arguments.empty()) options_.arguments.emplace_back("-");
}

std::optional<InputBatch> Inputs::next(std::size_t most) {
  while (argument_ < options_.arguments.size()) {
    InputBatch batch{.argument = argument_, .first_index = records_};
    try {
      if (!source_) {
        source_ = std::make_unique<Source>(options_.arguments[argument_], budget_);
        reader_.emplace([this](std::span<char> buffer) { return source_->read(buffer); }, options_.read);
        records_before_source_ = records_;
      }
      batch.source = source_->name();
      batch.records = reader_->next(most);
      if (!batch.records.empty()) {
        records_ += batch.records.size();
        if (const auto share = source_->share_read()) {
          batch.share_read =
              (static_cast<double>(argument_) + *share) / static_cast<double>(options_.arguments.size());
        }
        return batch;
      }
      if (records_ == records_before_source_) batch.failure = batch.source + ": there is no puzzle in it";
    } catch (const Error& error) {
      batch.failure = batch.source + ": " + error.what();
    } catch (const std::runtime_error& error) {
      batch.failure = error.what();
    }
    reader_.reset();
    source_.reset();
    ++argument_;
    if (batch.failure) return batch;
  }
  return std::nullopt;
}

}  // namespace nonet::cli
