#include "cardlab/core/rng.hpp"

#include <Random123/philox.h>

namespace cardlab {

Rng::Rng(std::uint64_t seed, std::uint64_t index, Stream stream) {
    const philox4x64_ctr_t counter = {{index, static_cast<std::uint64_t>(stream), 0, 0}};
    const philox4x64_key_t key = {{seed, 0}};
    const philox4x64_ctr_t block = philox4x64(counter, key);
    state_ = {block.v[0], block.v[1], block.v[2], block.v[3]};
}

}  // namespace cardlab
