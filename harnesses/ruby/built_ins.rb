# frozen_string_literal: true

require 'bson'

# The operations that need no generated code: the canaries and the BSON tasks.
module BuiltIns
  module_function

  def noop(_db, _session, _parameters, _tally); end

  def cpu(_db, _session, parameters, tally)
    state = 1
    parameters['rounds'].times { state = state * 48_271 % 2_147_483_647 }
    tally.returned += state % 1000
  end

  def sleep(_db, _session, parameters, _tally)
    Kernel.sleep(parameters['milliseconds'] / 1000.0)
  end

  def ping(db, _session, _parameters, _tally)
    db.command({ ping: 1 })
  end

  def encode(_db, _session, parameters, tally)
    document = parameters['document']
    parameters['times'].times do
      document.to_bson.to_s
      tally.returned += 1
    end
  end

  def decode(_db, _session, parameters, tally)
    bytes = parameters['bytes'].data
    parameters['times'].times do
      BSON::Document.from_bson(BSON::ByteBuffer.new(bytes))
      tally.returned += 1
    end
  end

  ALL = %w[noop cpu sleep ping encode decode].to_h { |name| ["builtin-#{name}", method(name)] }.freeze
end
