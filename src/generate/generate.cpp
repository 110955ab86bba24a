// The search for one puzzle is a fixed sequence of drafts, and the first that meets the target wins. It goes
// in episodes: so many fresh drafts, and then a walk from the best of them through small variations, for as
// long as that comes closer. Common targets are met by the first few drafts, so those of many puzzles are
// made together.
#include "nonet/generate.hpp"

#include <algorithm>
#include <chrono>

#include "generate/draft_batch.hpp"
#include "generate/pool_walk.hpp"
#include "generate/starter.hpp"
#include "generate/variants/maker.hpp"

namespace nonet {
namespace generation {
namespace {

constexpr std::uint64_t kMostExtraSteps = 64;
// A whole batch may take a good part of this before it yields its first puzzle.
constexpr std::chrono::seconds kTimeForBatch(1);

/// The search for one puzzle.
struct Job {
  bool is_done() const { return best && best->assessment.is_hit(); }

  struct Attempt {
    Draft draft;
    Assessment assessment;
  };
  std::uint64_t index = 0;
  std::uint64_t episode = 0;
  /// Fresh drafts judged in this episode.
  int tried = 0;
  /// That of the latest.
  Grid solution = Grid();
  std::optional<Attempt> best;
};

class Maker {
 public:
  Maker(const Target& target, const Budget& budget)
      : target_(target), outer_(budget), starter_(target), batch_(target, budget_) {
    renew_patience();
  }

  /// Returns how many it delivered.
  std::size_t make(std::uint64_t first, std::size_t count,
                   const std::function<void(const Generated&)>& visit) {
    jobs_.assign(count, {});
    for (std::size_t at = 0; at < count; ++at) jobs_[at].index = first + at;
    for (std::size_t done = 0; done < count;) {
      Job& next = jobs_[done];
      if (next.is_done()) {
        const Generated generated =
            batch_.judge().result(next.index, next.best->draft, next.best->assessment);
        // Whatever was worked out after the budget ended is unsound.
        if (generated.practice && budget_.is_spent()) return done;
        visit(generated);
        ++done;
        renew_patience();
        continue;
      }
      if (next.tried < target_.plan.fresh_drafts) {
        try_fresh(std::span(jobs_).subspan(done, at_once(count - done)));
      } else {
        walk(next);
      }
      if (budget_.is_spent()) return done;
    }
    return count;
  }

 private:
  void renew_patience() {
    budget_ = outer_.within(target_.options.patience);
    budget_.progress = nullptr;
  }

  // How many of the jobs that are left to work on together. Near the deadline, few finish where many would
  // not.
  std::size_t at_once(std::size_t left) const {
    const bool is_hurried = *budget_.deadline - Budget::Clock::now() < kTimeForBatch;
    return is_hurried ? std::min<std::size_t>(left, target_.plan.lanes) : left;
  }

  enum class Use { solution, digging, walk };

  Random random_for(const Job& job, Use use, int draft = 0) const {
    const std::uint64_t episode = mix(mix(target_.key ^ mix(job.index)) + job.episode);
    return Random(mix(episode + static_cast<int>(use)) + draft);
  }

  void finish_batch(Method method) {
    batch_.finish(method);
    tried_ += batch_.size();
    if (outer_.progress) outer_.progress(tried_);
  }

  // Returns false if the budget ran out.
  bool add_fresh(Job& job, int count) {
    // Puzzles with many clues are seldom hard, so every other episode adds clues to a hard one instead.
    const bool sparse = job.episode % 2 == 1;
    for (int draft = job.tried; draft < job.tried + count; ++draft) {
      if (draft % target_.plan.drafts_per_solution == 0) {
        Random random = random_for(job, Use::solution, draft);
        const std::optional<Start> start = starter_.make(random, budget_);
        if (!start) return false;
        job.solution = start->solution;
        batch_.set_frame(start->frame);
      }
      batch_.add_fresh(job.solution, random_for(job, Use::digging, draft), sparse);
    }
    return true;
  }

  void try_fresh(std::span<Job> jobs) {
    const Plan& plan = target_.plan;
    // Each job that goes on, with its number of drafts in this batch.
    std::vector<std::pair<Job*, int>> shares;
    for (Job& job : jobs) {
      if (!job.is_done() && job.tried < plan.fresh_drafts) shares.emplace_back(&job, 0);
    }
    batch_.clear();
    const int fair_share = std::max(plan.lanes / static_cast<int>(shares.size()), 1);
    for (auto& [job, share] : shares) {
      // Spare lanes go to later drafts, the more of them the more have failed.
      share = std::min({fair_share, 2 * job->tried + 1, plan.fresh_drafts - job->tried});
      if (!add_fresh(*job, share)) return;
    }
    finish_batch(plan.fresh);
    std::size_t first = 0;
    for (const auto& [job, share] : shares) {
      for (int at = 0; at < share && !job->is_done(); ++at) {
        const Assessment assessment = batch_.judge().assess(first + at);
        if (!job->best || assessment.distance < job->best->assessment.distance)
          job->best = {batch_[first + at], assessment};
      }
      job->tried += share;
      first += share;
    }
  }

  void walk(Job& job) {
    const Plan& plan = target_.plan;
    Random random = random_for(job, Use::walk);
    Job::Attempt& best = *job.best;
    // Variations fill in the room that was cleared for a technique, so they only pursue one that is there.
    const bool hopeless = best.assessment.distance.lacks_technique && plan.room != logic::Room::none;
    // The rarer the target proves, the longer each start is pursued.
    const std::uint64_t most_idle = hopeless ? 0 : plan.idle_steps + std::min(job.episode, kMostExtraSteps);
    for (std::uint64_t idle = 0; idle < most_idle && !budget_.is_spent();) {
      ++idle;
      batch_.clear();
      for (int at = 0; at < plan.variations; ++at) batch_.add_variation(best.draft, random);
      finish_batch(best.assessment.distance.lacks_technique ? plan.fresh : plan.varied);
      const Grid parent = best.draft.puzzle;
      for (std::size_t at = 0; at < batch_.size(); ++at) {
        if (batch_[at].puzzle == parent) continue;
        const Assessment assessment = batch_.judge().assess(at);
        if (assessment.distance < best.assessment.distance) idle = 0;
        // Steps that come no closer are taken too: they cross plateaus.
        if (assessment.distance <= best.assessment.distance) best = {batch_[at], assessment};
        if (job.is_done()) return;
      }
    }
    job = {.index = job.index, .episode = job.episode + 1};
  }

  const Target& target_;
  const Budget& outer_;
  /// The caller's, ending when patience does.
  Budget budget_;
  Starter starter_;
  DraftBatch batch_;
  std::vector<Job> jobs_;
  std::uint64_t tried_ = 0;
};

}  // namespace
}  // namespace generation

Generator::Generator(const GenerateOptions& options)
    : target_(std::make_shared<generation::Target>(options)) {}

std::uint64_t Generator::make(std::uint64_t first, std::uint64_t count,
                              const std::function<void(const Generated&)>& visit,
                              const Budget& budget) const {
  if (count > 0 && count - 1 > UINT64_MAX - first)
    throw Error("puzzle numbers end at " + std::to_string(UINT64_MAX));
  if (target_->has_clues()) return generation::variants::make(*target_, first, count, visit, budget);
  if (target_->plan.guide != generation::Guide::none)
    return generation::make_by_pool_walk(*target_, first, count, visit, budget);
  generation::Maker maker(*target_, budget);
  std::uint64_t made = 0;
  while (made < count) {
    const auto wanted = static_cast<std::size_t>(std::min(batch_size(), count - made));
    const std::size_t delivered = maker.make(first + made, wanted, visit);
    made += delivered;
    if (delivered < wanted) break;
  }
  return made;
}

std::optional<Generated> Generator::make(std::uint64_t index, const Budget& budget) const {
  std::optional<Generated> made;
  make(index, 1, [&](const Generated& generated) { made = generated; }, budget);
  return made;
}

std::uint64_t Generator::batch_size() const { return target_->plan.batch; }

std::string Generator::advice() const {
  const GenerateOptions& options = target_->options;
  std::vector<std::string> ideas;
  if (options.pattern) ideas.emplace_back("a pattern with more clues, spread more evenly");
  if (options.clues) ideas.emplace_back("a wider range of clues");
  if (options.minimal) ideas.emplace_back("puzzles that need not be minimal");
  if (options.technique) ideas.emplace_back("a more common technique");
  if (options.rating) ideas.emplace_back("a wider range of ratings");
  if (options.ep || options.ed) ideas.emplace_back("a wider range of EP or ED");
  if (options.effort) ideas.emplace_back("a wider range of efforts");
  if (!options.near.empty()) ideas.emplace_back("more puzzles to stay near");
  if (options.variants.size() > 1) ideas.emplace_back("fewer variants at once");
  if (options.level) ideas.emplace_back("another level");
  if (target_->symmetry != Symmetry::none && !options.pattern) ideas.emplace_back("no symmetry");
  if (options.shape != Shape())
    ideas.emplace_back(target_->is_classic() ? "another box shape" : "another size");
  std::string sentence = "Relax the request: try ";
  for (const std::string& idea : ideas) sentence += idea + ", ";
  return sentence + (ideas.empty() ? "" : "or ") + "a longer wait.";
}

}  // namespace nonet
