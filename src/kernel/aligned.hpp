#pragma once

#include <vector>

#include <boost/align/aligned_allocator.hpp>

namespace cardlab {

// A vector aligned to a cache line. A SIMD load or store that straddles two lines costs double.
template <class T>
using AlignedVector = std::vector<T, boost::alignment::aligned_allocator<T, 64>>;

}  // namespace cardlab
